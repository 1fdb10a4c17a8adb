package dev.waybake.map;

import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How the tiles of a staggered map interlock: every other row, or column, sits half a tile farther on. Its diamonds
 * are squares, so its cells are numbered as an isometric map's: x runs down to the right, y down to the left, and tile
 * 0,0 is cell 0,0. This converts between the editor's tiles and those cells.
 *
 * @param columns whether it is columns that are shifted, as with Tiled's stagger axis x
 * @param even whether it is the even ones
 */
public record Stagger(boolean columns, boolean even) implements Serializable {
    static final String ORIENTATION = "tile.orientation";
    static final String HEX_SIDE = "tile.hex_side";

    private static final String AXIS = "tile.stagger_axis";
    private static final String INDEX = "tile.stagger_index";
    private static final String STAGGERED = "staggered";

    /** From Tiled's words: the axis {@code x} or {@code y}, and the index {@code odd} or {@code even}. */
    public static Stagger named(String axis, String index) {
        if (!axis.matches("(?i)x|y") || !index.matches("(?i)odd|even")) {
            throw new BadInputException(
                    "The stagger axis is '" + axis + "' and the index '" + index + "'; give x or y, and odd or even");
        }
        return new Stagger(axis.equalsIgnoreCase("x"), index.equalsIgnoreCase("even"));
    }

    /** That of a staggered map; empty for any other. */
    public static Optional<Stagger> of(MapInfo map) {
        Map<String, String> properties = map.properties();
        return STAGGERED.equals(properties.get(ORIENTATION))
                ? Optional.of(named(properties.getOrDefault(AXIS, "y"), properties.getOrDefault(INDEX, "odd")))
                : Optional.empty();
    }

    /** The map properties of diamonds that are laid so, for {@link GridMap.Builder#property}. */
    public Map<String, String> diamondProperties() {
        return Map.of(ORIENTATION, STAGGERED, AXIS, columns ? "x" : "y", INDEX, even ? "even" : "odd");
    }

    /** The same for hexagons whose sides along the axis are this many pixels long. They keep the editor's x and y. */
    public Map<String, String> hexagonProperties(int side) {
        Map<String, String> properties = new TreeMap<>(diamondProperties());
        properties.putAll(Map.of(ORIENTATION, "hexagonal", HEX_SIDE, Integer.toString(side)));
        return properties;
    }

    /** The grid of hexagons that are laid so. */
    public Grid hexagons() {
        return columns ? even ? Grid.EVEN_Q : Grid.ODD_Q : even ? Grid.EVEN_R : Grid.ODD_R;
    }

    /** The x of a tile's cell. */
    public int cellX(int tileX, int tileY) {
        return columns ? tileY + ((tileX + (even ? 0 : 1)) >> 1) : tileX + ((tileY + (even ? 0 : 1)) >> 1);
    }

    /** The y of a tile's cell. */
    public int cellY(int tileX, int tileY) {
        return columns ? cellX(tileX, tileY) - tileX : tileY - cellX(tileX, tileY);
    }

    /** The editor's x of a cell. */
    public int tileX(int cellX, int cellY) {
        return columns ? cellX - cellY : (cellX - cellY + (even ? 1 : 0)) >> 1;
    }

    /** The editor's y of a cell. */
    public int tileY(int cellX, int cellY) {
        return columns ? (cellX + cellY + (even ? 1 : 0)) >> 1 : cellX + cellY;
    }

    /**
     * The cells of a rectangle of tiles, as the box that holds them: its least x and y, then its greatest.
     */
    public int[] cellsAround(int left, int top, int width, int height) {
        int right = left + width - 1;
        int bottom = top + height - 1;
        return new int[] {cellX(left, top), cellY(right, top), cellX(right, bottom), cellY(left, bottom)};
    }
}
