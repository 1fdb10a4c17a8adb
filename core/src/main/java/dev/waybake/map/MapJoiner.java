package dev.waybake.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Joins named maps into one world, in which each is an {@link Area}. They are packed with {@link Terrain#VOID} between
 * them, so that only warps lead from one to another, unless they are laid side by side. Terrain is merged by name. A
 * call that is refused changes nothing.
 */
public final class MapJoiner {
    /** The cells between packed areas, which is more than any move can clear. */
    public static final int GAP = Move.MAX_REACH;

    private static final String TILE_PROPERTIES = "tile.";

    private final List<JoinedPart> parts = new ArrayList<>();
    private final Layout<JoinedPart> layout = new Layout<>();
    private final Map<@Nullable String, JoinedPart> firstOnPlane = new HashMap<>();
    private final Map<String, Held> byArea = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Terrain> terrain = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Warp> warps = new ArrayList<>();
    private final Map<String, List<Fence>> fences = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** An area where it lies before packing, and the map that holds it. */
    private record Held(Area area, JoinedPart part) {}

    /** Adds a map that stands alone. One that has areas already keeps those, in place of this name. */
    public MapJoiner add(String name, GridMap map) {
        return add(new JoinedPart(name, map, null, 0, 0));
    }

    /**
     * Adds a map whose cell 0,0 lies at x,y of a named plane. NPCs walk across the seams between the maps of one plane,
     * which may not overlap. Groups that lie over {@link #GAP} cells apart do not keep their distance.
     */
    public MapJoiner add(String name, GridMap map, String plane, int x, int y) {
        MapInfo info = map.info();
        if (Math.max(Math.abs((long) x + info.originX()), Math.abs((long) y + info.originY())) > MapInfo.MAX_ORIGIN) {
            throw new BadInputException(
                    "'" + name + "' lies at " + x + "," + y + "; move it within " + MapInfo.MAX_ORIGIN + " of 0,0");
        }
        return add(new JoinedPart(name, map, plane, x, y));
    }

    private MapJoiner add(JoinedPart part) {
        checkShape(part, parts.isEmpty() ? part : parts.get(0));
        checkShape(part, firstOnPlane.getOrDefault(part.plane(), part));
        for (JoinedPart other : layout.meeting(part.plane(), part.whole())) {
            if (part.overlaps(other)) {
                throw clash(part, other, "overlap; move one");
            }
        }
        List<Area> areas = part.areas();
        for (Area area : areas) {
            if (byArea.containsKey(area.name())) {
                throw new BadInputException("Two areas are named '" + area.name() + "'; rename one");
            }
        }
        for (Terrain kind : part.map().info().terrain()) {
            Terrain known = terrain.getOrDefault(kind.name(), kind);
            if (known.cost() != kind.cost() || known.blocksSight() != kind.blocksSight()) {
                throw new BadInputException("Terrain '" + kind.name() + "' is " + describe(kind) + " in '" + part.name()
                        + "' but " + describe(known)
                        + " in an earlier map; make them the same, or give each its own name");
            }
        }
        parts.add(part);
        layout.add(part, part.plane(), part.whole());
        firstOnPlane.putIfAbsent(part.plane(), part);
        areas.forEach(area -> byArea.put(area.name(), new Held(area, part)));
        part.map().info().terrain().forEach(kind -> terrain.putIfAbsent(kind.name(), kind));
        return this;
    }

    /** Adds a warp between areas that have been added. An end that is missing, or is plain wall, is refused. */
    public MapJoiner warp(Warp warp) {
        checkEnd(warp.fromArea(), warp.link().fromX(), warp.link().fromY(), "starts");
        checkEnd(warp.toArea(), warp.link().toX(), warp.link().toY(), "ends");
        warps.add(warp);
        return this;
    }

    /**
     * Adds a fence in an area's coordinates, on one of its cells or on one just across a seam. This is how to have a
     * one-way fence on a seam, as those on a map's own rim stop both ways.
     */
    public MapJoiner fence(String area, Fence fence) {
        Held held = byArea.get(area);
        if (held == null) {
            throw new BadInputException("A fence is in '" + area + "', but no map has that name");
        }
        Fence back = fence.turned(held.part.map().info().grid());
        if (!held.area.spans(fence.x(), fence.y()) && !held.area.spans(back.x(), back.y())) {
            throw new BadInputException("The fence at " + held.area.label(fence.x(), fence.y())
                    + " is off that map; keep it within " + held.area.extent());
        }
        fences.computeIfAbsent(area, unused -> new ArrayList<>()).add(fence);
        return this;
    }

    /** The world. If all its maps form one group, it has the coordinates of their plane. */
    public GridMap build() {
        if (parts.isEmpty()) {
            throw new BadInputException("There is no map to join; add one");
        }
        Grid grid = parts.get(0).grid();
        List<JoinedPart> placed = placed(layout.groups(), grid);
        Area box = around(placed, 0);
        List<Terrain> kinds = List.of(Terrain.WALL, Terrain.GROUND, Terrain.VOID);
        GridMap.Builder world = GridMap.builder(new MapInfo(
                box.width(),
                box.height(),
                box.left(),
                box.top(),
                grid,
                kinds,
                List.of(),
                List.of(),
                sharedProperties()));
        placed.forEach(part -> part.copyTo(world, box.left(), box.top()));
        placed.stream()
                .filter(part -> part.plane() != null)
                .flatMap(JoinedPart::rimFences)
                .forEach(world::fence);
        Areas areas =
                Areas.of(placed.stream().flatMap(part -> part.areas().stream()).collect(Collectors.toList()));
        for (Warp warp : warps) {
            Area from = areas.named(warp.fromArea());
            Area to = areas.named(warp.toArea());
            Link own = warp.link();
            world.link(new Link(
                    from.worldX(own.fromX()),
                    from.worldY(own.fromY()),
                    to.worldX(own.toX()),
                    to.worldY(own.toY()),
                    own.cost(),
                    own.tag()));
        }
        fences.forEach((name, own) -> {
            Area area = areas.named(name);
            own.stream()
                    .map(fence -> fence.movedBy(area.left() - area.originX(), area.top() - area.originY()))
                    .filter(fence -> box.contains(fence.x(), fence.y()))
                    .forEach(world::fence);
        });
        return world.build();
    }

    /**
     * These areas in the same order, with the left and top at which maps that stand alone are laid. A cell's x and y
     * are odd in the world if they are in its area, so hexagons keep their shape.
     */
    public static List<Area> pack(List<Area> areas) {
        return Shelves.pack(areas);
    }

    private static void checkShape(JoinedPart part, JoinedPart other) {
        Grid own = part.grid();
        Grid others = other.grid();
        if (own != others && own.countedFrom(1, 1) != others) {
            throw clash(
                    part,
                    other,
                    "have cells of different shapes, "
                            + part.map().info().grid().label() + " and "
                            + other.map().info().grid().label() + "; join only maps of one shape");
        }
        if (own != others && part.sharesPlane(other)) {
            throw clash(part, other, "have hexagons that do not line up; move one by a row or a column");
        }
    }

    private static BadInputException clash(JoinedPart part, JoinedPart other, String fault) {
        return new BadInputException("'" + part.name() + "' and '" + other.name() + "' " + fault);
    }

    private void checkEnd(String name, int x, int y, String verb) {
        Held held = byArea.get(name);
        String start = "The warp " + verb + " at " + name + ":" + x + "," + y;
        if (held == null) {
            throw new BadInputException(start + ", but no map has that name");
        }
        if (!held.area.spans(x, y)) {
            throw new BadInputException(start + ", but that map's cells are " + held.area.extent());
        }
        Terrain kind = held.part
                .map()
                .terrainAt(held.area.worldX(x) - held.part.shiftX(), held.area.worldY(y) - held.part.shiftY());
        if (kind.equals(Terrain.WALL) || kind.equals(Terrain.VOID)) {
            throw new BadInputException(start + ", which is a wall");
        }
    }

    private static List<JoinedPart> placed(List<List<JoinedPart>> groups, Grid grid) {
        if (groups.size() == 1) {
            return groups.get(0);
        }
        List<Area> boxes = groups.stream()
                .map(group -> around(group, group.get(0).grid() == grid ? 0 : 1))
                .collect(Collectors.toList());
        List<Area> packed = pack(boxes);
        List<JoinedPart> placed = new ArrayList<>();
        for (int i = 0; i < groups.size(); i++) {
            for (JoinedPart part : groups.get(i)) {
                placed.add(part.movedBy(
                        packed.get(i).left() - boxes.get(i).left(),
                        packed.get(i).top() - boxes.get(i).top()));
            }
        }
        return placed;
    }

    /** The box round some maps; a parity of 1 has it packed with its odd rows and columns on even ones. */
    private static Area around(List<JoinedPart> group, int parity) {
        Area box = Area.around(group.stream().map(JoinedPart::whole).collect(Collectors.toList()));
        return new Area(
                box.name(), box.left(), box.top(), box.width(), box.height(), box.left() + parity, box.top() + parity);
    }

    /** What all the maps say of their tiles, for {@link WorldGrid}. */
    private Map<String, String> sharedProperties() {
        Map<String, String> shared = new TreeMap<>(parts.get(0).map().info().properties());
        shared.keySet().removeIf(key -> !key.startsWith(TILE_PROPERTIES));
        parts.forEach(part ->
                shared.entrySet().retainAll(part.map().info().properties().entrySet()));
        return shared;
    }

    private static String describe(Terrain kind) {
        return (kind.isWall() ? "a wall" : "of cost " + kind.cost()) + (kind.blocksSight() ? " that blocks sight" : "");
    }
}
