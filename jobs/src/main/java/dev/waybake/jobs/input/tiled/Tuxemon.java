package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.CellSide;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The marks of Tuxemon, which say by which sides a tile can be entered and left. They take no notice of flips, and a
 * later mark on a cell replaces an earlier one: the visible layers from the bottom up, and then the objects.
 */
final class Tuxemon {
    /** The property that closes a tile if it is blank. */
    static final String ENTER_FROM = "enterfrom";

    private static final String EXIT_FROM = "exitfrom";
    private static final String ENDURE = "endure";

    /** The sides by which a cell can be entered, and left. */
    record Passage(Set<CellSide> entries, Set<CellSide> exits) {}

    private record Stamp(Passage passage, Rectangle cells) {}

    private Tuxemon() {}

    /** Whether this object shows that the map is the game's, whose walls never come from a layer of tiles. */
    static boolean made(MapObject object) {
        return object.traits().className().equals("event")
                && object.traits().properties().stream()
                        .anyMatch(property -> property.name().matches("act\\d+"));
    }

    static boolean marks(Traits traits) {
        return traits.find(ENTER_FROM, EXIT_FROM).isPresent() || slides(traits);
    }

    /** The passage of each marked cell in an area. */
    static Map<Point, Passage> passages(Contents map, Rectangle area, boolean tilesSpeak) {
        Projection projection = map.projection();
        Map<Point, Passage> passages = new LinkedHashMap<>();
        Layer.Stamper<Stamp> stamper = (stamp, shiftX, shiftY) -> CellGeometry.cellsOf(stamp.cells())
                .map(cell -> new Point((int) (cell.x + shiftX), (int) (cell.y + shiftY)))
                .filter(area::contains)
                .forEach(cell -> passages.put(cell, stamp.passage()));
        for (Layer layer : map.layers()) {
            if (tilesSpeak && layer.isVisible()) {
                layer.stampAll(
                        projection,
                        (cell, spot) -> Optional.of(map.tilesets().tile(cell))
                                .filter(tile ->
                                        marks(tile.traits()) && !map.meanings().isIgnored(tile))
                                .map(tile -> new Stamp(
                                        passage(tile.traits(), projection),
                                        projection.cells(new Rectangle(spot.x, spot.y, 1, 1), layer))),
                        stamper);
            }
        }
        for (MapObject object : map.objects()) {
            if (marks(object.traits())) {
                Passage passage = passage(object.traits(), projection);
                object.cells(projection, area).forEach(box -> stamper.stamp(new Stamp(passage, box), 0, 0));
            }
        }
        return passages;
    }

    private static Passage passage(Traits traits, Projection projection) {
        Set<CellSide> all = EnumSet.copyOf(projection.geometry().grid().sides());
        if (slides(traits)) {
            return new Passage(all, all);
        }
        Set<CellSide> entries = EnumSet.noneOf(CellSide.class);
        entries.addAll(sides(traits, ENTER_FROM, projection));
        Set<CellSide> exits = sides(traits, EXIT_FROM, projection);
        if (entries.isEmpty() && !exits.isEmpty()) {
            all.stream().filter(side -> !exits.contains(side)).forEach(entries::add);
        }
        // One way to endure is the only way out. With several, a walker goes straight on.
        Set<CellSide> endure = sides(traits, ENDURE, projection);
        if (endure.size() > 1) {
            return new Passage(entries, entries.stream().map(CellSide::opposite).collect(Collectors.toSet()));
        }
        return new Passage(entries, !endure.isEmpty() ? endure : exits.isEmpty() ? all : exits);
    }

    private static Set<CellSide> sides(Traits traits, String property, Projection projection) {
        Optional<Node> value = traits.find(property).filter(node -> !node.text().isBlank());
        Set<CellSide> sides =
                value.map(node -> SideMarks.sides(node.text(), projection)).orElse(Set.of());
        if (value.isPresent() && sides.isEmpty()) {
            throw value.get()
                    .refuse(
                            Words.quote(value.get().text())
                                    + " is no list of a tile's sides; give some of up, down, left and right, with commas between");
        }
        return sides;
    }

    private static boolean slides(Traits traits) {
        return traits.find("key").filter(key -> key.text().equals("slide")).isPresent();
    }
}
