package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Stagger;
import dev.waybake.map.WorldGrid;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Reads Tiled's world files, which say where maps lie beside each other. */
public final class TiledWorld {
    private TiledWorld() {}

    /**
     * A map of a world.
     *
     * @param path the way to it from the world's folder
     * @param x the pixel at its left edge
     * @param y the pixel at its top edge
     * @param place the file and line, for messages
     */
    public record Member(String path, double x, double y, String place) {
        /** Where the map's cell 0,0 lies, in cells and their fractions, on the grid of the first map that was laid. */
        public Point2D cell(MapInfo map, MapInfo first) {
            Map<String, String> tiles = map.properties();
            double width = Double.parseDouble(tiles.getOrDefault("tile.width", "1"));
            double height = Double.parseDouble(tiles.getOrDefault("tile.height", "1"));
            double side = Double.parseDouble(tiles.getOrDefault("tile.hex_side", "0"));
            return switch (tiles.getOrDefault(Projection.ORIENTATION, "")) {
                case "isometric" -> onDiamonds(x / width + map.height() / 2.0, y / height);
                case "staggered" ->
                    onDiamonds(
                            x / width + shift(map, false) - shift(first, false),
                            y / height + shift(map, true) - shift(first, true));
                case "hexagonal" ->
                    map.grid().shiftsRows()
                            ? new Point2D.Double(x / width, 2 * y / (height + side))
                            : new Point2D.Double(2 * x / (width + side), y / height);
                default -> new Point2D.Double(x / width, y / height);
            };
        }

        /** The cells' widths or heights by which the editor moves tile 0,0 of a staggered map, down or else across. */
        private static double shift(MapInfo map, boolean down) {
            return Stagger.of(map).equals(Optional.of(new Stagger(down, true))) ? WorldGrid.subdivision(map) / 2.0 : 0;
        }

        private static Point2D onDiamonds(double across, double down) {
            return new Point2D.Double(down + across, down - across);
        }
    }

    /** The maps that a world lists, then those in its folder that its patterns match. */
    public static List<Member> members(InputFile file) {
        Node world = JsonTree.read(file);
        List<Member> members = new ArrayList<>();
        for (Node map : world.get("maps").children()) {
            members.add(new Member(
                    Documents.resolve("", map.get("fileName").text()),
                    map.get("x").number(0),
                    map.get("y").number(0),
                    map.place()));
        }
        for (Node pattern : world.get("patterns").children()) {
            Pattern names = compiled(pattern.get("regexp"));
            file.namesIn(".").stream().sorted().forEach(name -> {
                Matcher found = names.matcher(name);
                if (found.find() && name.matches("(?i).*\\.(tmx|tmj|json)")) {
                    members.add(new Member(
                            name,
                            pixel(pattern, "X", found.group(1)),
                            pixel(pattern, "Y", found.group(2)),
                            pattern.place()));
                }
            });
        }
        return members;
    }

    private static Pattern compiled(Node regexp) {
        try {
            Pattern names = Pattern.compile(regexp.text());
            if (names.matcher("").groupCount() != 2) {
                throw regexp.refuse("the pattern must have two groups in brackets, for x and y");
            }
            return names;
        } catch (PatternSyntaxException e) {
            throw regexp.refuse("the pattern is no regular expression: " + e.getDescription());
        }
    }

    private static double pixel(Node pattern, String axis, @Nullable String captured) {
        return Words.whole(String.valueOf(captured), '.', pattern.place() + ": the pattern's " + axis)
                        * pattern.get("multiplier" + axis).number(1)
                + pattern.get("offset" + axis).number(0);
    }
}
