package dev.waybake.map;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a map but its cells.
 *
 * @param width the number of columns
 * @param height the number of rows
 * @param originX the x of the leftmost column, negative on some infinite maps
 * @param originY the y of the top row
 * @param grid the shape of the cells
 * @param terrain the kinds of cell; the first two are always {@link Terrain#WALL} and {@link Terrain#GROUND}
 * @param links the links that every profile has
 * @param areas the maps that it was joined from; none if it is one map
 * @param properties where the map came from and the like; kept with the tables, but no part of their digest
 */
public record MapInfo(
        int width,
        int height,
        int originX,
        int originY,
        Grid grid,
        List<Terrain> terrain,
        List<Link> links,
        List<Area> areas,
        Map<String, String> properties)
        implements Serializable {
    /** The most cells along either side. */
    public static final int MAX_SIDE = 32_768;

    /** The most kinds of terrain on one map. */
    public static final int MAX_KINDS = 65_536;

    /** The farthest that the origin can lie from 0. */
    public static final int MAX_ORIGIN = 1_000_000_000;

    /** Refuses a size or an origin past the limits. */
    public MapInfo {
        checkSize(width, height);
        if (Math.max(Math.abs((long) originX), Math.abs((long) originY)) > MAX_ORIGIN) {
            throw new BadInputException(
                    "The map starts at " + originX + "," + originY + "; move it within " + MAX_ORIGIN + " of 0,0");
        }
        terrain = List.copyOf(terrain);
        links = List.copyOf(links);
        areas = Areas.of(areas);
        for (Area area : areas) {
            if (area.left() < originX
                    || area.top() < originY
                    || area.left() + area.width() > originX + width
                    || area.top() + area.height() > originY + height) {
                throw new BadInputException("The area '" + area.name() + "' leaves the map; make the map larger");
            }
        }
        properties = Collections.unmodifiableMap(new TreeMap<>(properties));
    }

    /** One map of squares. */
    public MapInfo(
            int width,
            int height,
            int originX,
            int originY,
            List<Terrain> terrain,
            List<Link> links,
            Map<String, String> properties) {
        this(width, height, originX, originY, Grid.SQUARE, terrain, links, List.of(), properties);
    }

    /** A copy with cells of this shape. */
    public MapInfo withGrid(Grid shape) {
        return new MapInfo(width, height, originX, originY, shape, terrain, links, areas, properties);
    }

    /** A copy with these kinds of terrain. */
    public MapInfo withTerrain(List<Terrain> kinds) {
        return new MapInfo(width, height, originX, originY, grid, kinds, links, areas, properties);
    }

    /** A copy with these properties. */
    public MapInfo withProperties(Map<String, String> others) {
        return new MapInfo(width, height, originX, originY, grid, terrain, links, areas, others);
    }

    /** The area with this name, in any letter case. An unknown name is refused with the nearest valid ones. */
    public Area area(String name) {
        return Areas.of(areas).named(name);
    }

    /** The area that holds a cell, or null. */
    public @Nullable Area areaAt(int x, int y) {
        return Areas.of(areas).at(x, y);
    }

    /**
     * In a joined world, the rectangle round a cell's area and those side by side with it. A straight distance from the cell means
     * nothing outside it. It is null for a cell in no area, and on any other map.
     */
    public @Nullable Area surroundings(int x, int y) {
        Area area = areaAt(x, y);
        return area == null || blankKind() == 0 ? null : Areas.of(areas).groupOf(area);
    }

    /** The kind of a cell that nothing has set: {@link Terrain#VOID} if the map has it, and else wall. */
    public int blankKind() {
        return Math.max(0, terrain.indexOf(Terrain.VOID));
    }

    /** Refuses a size past the limits; call it before allocating for a map. */
    public static void checkSize(long width, long height) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new BadInputException("The map is " + width + " by " + height + " cells; each side must be 1 to "
                    + MAX_SIDE + (width < 1 || height < 1 ? "" : ", so split it into smaller maps"));
        }
    }

    /** Whether this cell is on the map. */
    public boolean contains(int x, int y) {
        return x >= originX && y >= originY && x < originX + width && y < originY + height;
    }

    /** Refuses a link with an end off the map. */
    public void checkLink(Link link) {
        if (!contains(link.fromX(), link.fromY()) || !contains(link.toX(), link.toY())) {
            throw new BadInputException("The link from " + link.fromX() + "," + link.fromY() + " to " + link.toX() + ","
                    + link.toY() + " leaves the map; keep both ends within " + extent());
        }
    }

    /** Refuses a fence that is off the map, or on a side that its cells lack. */
    public void checkFence(Fence fence) {
        if (!contains(fence.x(), fence.y())) {
            throw new BadInputException(
                    "The fence at " + fence.x() + "," + fence.y() + " is off the map; keep it within " + extent());
        }
        grid.checked(fence.side());
    }

    /** Refuses a profile whose links leave the map, or that has a rule with no meaning on these cells. */
    public void checkProfile(Profile profile) {
        profile.links().forEach(this::checkLink);
        boolean diagonals = !grid.isHexagonal() && profile.moves() == Moves.EIGHT;
        String where = grid.isHexagonal() ? "on hexagons" : "with no diagonal steps";
        refuseIf(!diagonals && profile.diagonal() != Profile.ROOT_2, profile, "diagonal", where);
        refuseIf(grid.isHexagonal() && profile.moves() != Moves.EIGHT, profile, "moves", where);
        refuseIf(grid.isHexagonal() && profile.corners() != Corners.NEVER, profile, "corners", where);
        refuseIf(grid.isHexagonal() && profile.size() > 1, profile, "size", where);
    }

    private static void refuseIf(boolean meaningless, Profile profile, String key, String where) {
        if (meaningless) {
            throw new BadInputException("Profile '" + profile.name() + "' sets '" + key + "', which has no meaning "
                    + where + "; leave it out");
        }
    }

    /** Its first and last cells, in words. */
    public String extent() {
        return originX + "," + originY + " to " + (originX + width - 1) + "," + (originY + height - 1);
    }

    /** The index of the named kind of terrain, in any letter case; an unknown name is refused with the valid ones. */
    public int kindNamed(String name) {
        for (int kind = 0; kind < terrain.size(); kind++) {
            if (terrain.get(kind).name().equalsIgnoreCase(name)) {
                return kind;
            }
        }
        throw new BadInputException("Unknown terrain '" + name + "'; the map has: "
                + terrain.stream().map(Terrain::name).collect(Collectors.joining(", ")));
    }
}
