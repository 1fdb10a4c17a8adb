package dev.waybake.jobs.picture;

import dev.waybake.map.Terrain;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The colours of every picture. */
public final class Palette {
    public static final Color BACKGROUND = new Color(0x1b1f2a);
    public static final Color TEXT = new Color(0xf4f1e8);
    public static final Color RED = new Color(0xe02f3c);
    public static final Color PURPLE = new Color(0x8e3fd8);
    public static final Color GREEN = new Color(0x0c9a55);
    public static final Color ORANGE = new Color(0xf08000);
    public static final Color BLUE = new Color(0x1c64e8);
    public static final Color WATCHED = new Color(0xffd21f);
    public static final Color TEAL = new Color(0x00808c);
    public static final Color FENCE = new Color(0x5a2a0c);
    public static final Color CLEAR_FENCE = new Color(0x2aa0c8);
    public static final Color ONE_WAY = new Color(0xd86400);
    public static final Color AREA = new Color(0x4c5c8c);

    static final Color WALL = new Color(0x3d4456);

    private static final Color GROUND = new Color(0xefe8d6);
    private static final Color DEAREST = new Color(0x8a6238);
    private static final List<Map.Entry<String, Color>> BY_NAME = List.of(
            Map.entry("water", new Color(0x8cc4e8)),
            Map.entry("river", new Color(0x8cc4e8)),
            Map.entry("grass", new Color(0xc3dba0)),
            Map.entry("swamp", new Color(0x9fae84)),
            Map.entry("tree", new Color(0x5f9663)),
            Map.entry("forest", new Color(0x8db880)),
            Map.entry("lava", new Color(0xe8845a)));

    private Palette() {}

    /** Terrain with a telling name has its natural colour; other ground is darker the dearer it is. */
    static Color of(Terrain kind, double price) {
        if (kind.equals(Terrain.VOID)) {
            return BACKGROUND;
        }
        boolean wall = price == Double.POSITIVE_INFINITY;
        for (Map.Entry<String, Color> known : BY_NAME) {
            if (kind.name().toLowerCase(Locale.ROOT).contains(known.getKey())) {
                return wall ? mix(known.getValue(), WALL, 0.55) : known.getValue();
            }
        }
        return wall
                ? WALL
                : price < 1 ? mix(Color.WHITE, GROUND, price * price) : mix(DEAREST, GROUND, 4 / (3 + price));
    }

    /** Colours that stand well apart from those of nearby numbers. */
    static Color numbered(int number) {
        return Color.getHSBColor(0.58f + number * 0.382f, 0.8f, 0.9f);
    }

    /** The colour that lies this share of the way from one to the other. */
    public static Color mix(Color from, Color to, double share) {
        return new Color(
                (int) (from.getRed() + (to.getRed() - from.getRed()) * share),
                (int) (from.getGreen() + (to.getGreen() - from.getGreen()) * share),
                (int) (from.getBlue() + (to.getBlue() - from.getBlue()) * share));
    }

    public static Color faded(Color colour, double opacity) {
        return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
    }
}
