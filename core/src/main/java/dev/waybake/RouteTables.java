package dev.waybake;

import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.table.ProfileTables;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** A baked map. It is immutable: share it between threads, and give each thread its own {@link Navigator}. */
public final class RouteTables {
    private RouteTables() {}

    public static RouteTables load(Path folderOrPack) {
        throw new UnsupportedOperationException();
    }

    public static RouteTables load(InputStream pack) {
        throw new UnsupportedOperationException();
    }

    /** Loads regions on demand, keeping at most this many bytes of them. */
    public static RouteTables open(Path folderOrPack, long memory) {
        throw new UnsupportedOperationException();
    }

    public static RouteTables bake(GridMap map, Profile... profiles) {
        return bake(map, BakeOptions.of(profiles));
    }

    public static RouteTables bake(GridMap map, BakeOptions options) {
        throw new UnsupportedOperationException();
    }

    public void save(Path folder) {
        throw new UnsupportedOperationException();
    }

    public void prefetch(int x, int y, int radius) {
        throw new UnsupportedOperationException();
    }

    public Navigator navigator() {
        return navigator(Profile.DEFAULT.name());
    }

    public Navigator navigator(String profile) {
        return new Navigator(this, profile);
    }

    public GridMap map() {
        throw new UnsupportedOperationException();
    }

    /** The options of the bake, with its profiles. */
    public BakeOptions options() {
        throw new UnsupportedOperationException();
    }

    public String digest() {
        throw new UnsupportedOperationException();
    }

    /** The heap that the tables take when all are loaded. */
    public long bytes() {
        throw new UnsupportedOperationException();
    }

    /** What the bake chose for each profile. */
    public List<ProfileSummary> summaries() {
        throw new UnsupportedOperationException();
    }

    /** Shows every portal of a profile to the visitor. */
    public void forEachPortal(String profile, ProfileSummary.PortalVisitor visitor) {
        throw new UnsupportedOperationException();
    }

    /** An unknown name is refused with the valid ones. */
    ProfileTables profile(String name) {
        throw new UnsupportedOperationException();
    }
}
