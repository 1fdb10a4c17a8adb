package dev.waybake.jobs.input.grid;

import dev.waybake.jobs.input.Legend;
import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.io.Serializable;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What each character of a text map stands for. The kinds depend on the format and legend alone, never the cells. */
final class Symbols implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] kinds = new int[256];
    private final List<Terrain> terrain;
    private final String advice;

    private Symbols(Map<Character, Terrain> meanings, Map<String, String> legend, String advice) {
        legend.forEach((symbol, meaning) -> {
            if (symbol.matches("\\p{Graph}")) {
                meanings.put(symbol.charAt(0), named(meaning, meanings));
            }
        });
        GridMap.Builder numbering = GridMap.builder(1, 1);
        Arrays.fill(kinds, -1);
        meanings.forEach((symbol, kind) -> {
            kinds[symbol] = numbering.kind(kind);
            if (!meanings.containsKey(Character.toLowerCase(symbol))) {
                kinds[Character.toLowerCase(symbol)] = kinds[symbol];
            }
        });
        legend.values().forEach(meaning -> numbering.kind(named(meaning, meanings)));
        terrain = numbering.build().info().terrain();
        this.advice = advice + ", or name it " + Legend.WHERE;
    }

    static Symbols drawn(Map<String, String> legend) {
        Map<Character, Terrain> meanings = new LinkedHashMap<>();
        meanings.put('#', Terrain.WALL);
        meanings.put('.', Terrain.GROUND);
        for (int cost = 1; cost <= 9; cost++) {
            meanings.put(Character.forDigit(cost, 10), Terrain.ofCost(cost));
        }
        return new Symbols(meanings, legend, "draw with '.' for ground, '#' for a wall and 1 to 9 for costs");
    }

    static Symbols movingAi(Map<String, String> legend) {
        Map<Character, Terrain> meanings = new LinkedHashMap<>();
        meanings.put('@', Terrain.WALL);
        meanings.put('O', Terrain.WALL);
        meanings.put('.', Terrain.GROUND);
        meanings.put('G', Terrain.GROUND);
        meanings.put('S', new Terrain("swamp", 1));
        meanings.put('T', Terrain.wall("tree"));
        meanings.put('W', Terrain.wall("water"));
        return new Symbols(meanings, legend, "use '.', 'G' or 'S' for ground and '@', 'O', 'T' or 'W' for walls");
    }

    /** The index of the terrain for a byte, or -1. */
    int kind(byte symbol) {
        return kinds[symbol & 0xFF];
    }

    List<Terrain> terrain() {
        return terrain;
    }

    /** Whether a line is meant as a row, if perhaps with a slip in it, rather than as a title. */
    boolean isRow(String line) {
        return 2 * line.chars().filter(c -> c < 128 && kinds[c] >= 0).count() > line.length();
    }

    /** Refuses a row that holds an unknown character. */
    void check(String row, String place) {
        for (int x = 0; x < row.length(); x++) {
            int symbol = row.codePointAt(x);
            if (symbol >= 128 || kinds[symbol] < 0) {
                String shown = Character.isWhitespace(symbol) ? "a space" : Words.quote(Character.toString(symbol));
                throw new BadInputException(place + " has " + shown + " in column " + (x + 1) + "; " + advice);
            }
        }
    }

    private static Terrain named(String meaning, Map<Character, Terrain> known) {
        return known.values().stream()
                .filter(kind -> kind.name().equalsIgnoreCase(meaning))
                .findFirst()
                .orElseGet(() -> TerrainWords.meaning(meaning, "The legend"));
    }
}
