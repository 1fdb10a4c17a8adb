package dev.waybake.jobs.input;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes small Tiled maps of 10-pixel tiles. Apostrophes do for XML's quotes. */
final class Tmx {
    private Tmx() {}

    static String map(int width, int height, String... parts) {
        return "<?xml version='1.0'?>\n<map orientation='orthogonal' width='%d' height='%d' tilewidth='10' tileheight='10'>\n%s\n</map>"
                .formatted(width, height, String.join("\n", parts));
    }

    static String layer(String name, String cells, String... inside) {
        return "<layer name='%s'>%s<data encoding='csv'>%s</data></layer>"
                .formatted(name, String.join("", inside), cells);
    }

    static String objects(String name, String... objects) {
        return "<objectgroup name='%s'>%s</objectgroup>".formatted(name, String.join("\n", objects));
    }

    /** An object that fills a cell of the top row. */
    static String box(int column, String attributes, String... properties) {
        return "<object x='%d' y='0' width='10' height='10' %s>%s</object>"
                .formatted(10 * column, attributes, properties(properties));
    }

    static String tileset(String... tiles) {
        return "<tileset firstgid='1' name='set' tilewidth='10' tileheight='10'>%s</tileset>"
                .formatted(String.join("\n", tiles));
    }

    /** The tile that cells call {@code gid}. */
    static String tile(int gid, String... properties) {
        return "<tile id='%d'>%s</tile>".formatted(gid - 1, properties(properties));
    }

    /** Each is written name=value. */
    static String properties(String... pairs) {
        return Arrays.stream(pairs)
                .map(pair -> "<property name='" + pair.replace("=", "' value='") + "'/>")
                .collect(Collectors.joining("", "<properties>", "</properties>"));
    }
}
