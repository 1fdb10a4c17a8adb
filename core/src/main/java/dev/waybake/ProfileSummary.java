package dev.waybake;

/**
 * What the bake chose and made for one profile.
 *
 * @param name the profile's name
 * @param portalKind {@code corner} or {@code lattice}; {@code none} for the border portals of format version 1, in whose
 *     place live sectors answer
 * @param sector the side of the smallest sectors
 * @param openCells the cells on which the body can stand
 * @param portals the number of portals
 * @param levels the number of levels
 * @param bytes the heap that its loaded tables take; profiles with the same adjacency share them
 */
public record ProfileSummary(
        String name, String portalKind, int sector, long openCells, int portals, int levels, long bytes) {
    /** Is shown portals one by one. */
    @FunctionalInterface
    public interface PortalVisitor {
        /** Takes a portal's cell and the level, from 0, at which it left the hierarchy. */
        void visit(int x, int y, int level);
    }
}
