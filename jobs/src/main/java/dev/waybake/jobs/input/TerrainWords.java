package dev.waybake.jobs.input;

import dev.waybake.map.Costs;
import dev.waybake.map.Terrain;
import java.util.Set;

/** The words by which files and configs speak of walls, ground and costs. */
public final class TerrainWords {
    private static final Set<String> WALL = Set.of("wall", "walls", "blocked", "impassable", "inf", ".inf", "infinity");
    private static final Set<String> GROUND = Set.of("ground", "open");

    private TerrainWords() {}

    /** A cost, or infinity for a word such as {@code wall}. */
    public static double cost(String text, String what) {
        if (WALL.contains(Words.key(text))) {
            return Double.POSITIVE_INFINITY;
        }
        if (GROUND.contains(Words.key(text))) {
            return 1;
        }
        double cost = Words.number(text, '.', what);
        Costs.ofGround(cost, what);
        return cost;
    }

    /** What a legend's word stands for: wall, ground, a cost, or else named terrain that costs 1 until it is priced. */
    public static Terrain meaning(String text, String what) {
        String key = Words.key(text);
        if (WALL.contains(key) || GROUND.contains(key) || Words.tryNumber(text).isPresent()) {
            return ofCost(cost(text, what));
        }
        return new Terrain(text.strip(), 1);
    }

    /** Terrain with no name but its cost; infinity is plain wall. */
    public static Terrain ofCost(double cost) {
        return cost == Double.POSITIVE_INFINITY ? Terrain.WALL : Terrain.ofCost(cost);
    }

    /** Whether this is the name of plain wall or ground, whose costs only a profile can change. */
    public static boolean isBuiltIn(String name) {
        return name.equalsIgnoreCase(Terrain.WALL.name()) || name.equalsIgnoreCase(Terrain.GROUND.name());
    }

    /** The note for a cost that is finer than a hundredth. */
    public static String rounded(String what, double cost) {
        return what + " has cost " + cost + ", which is rounded to "
                + (double) Math.round(cost * Costs.ONE) / Costs.ONE;
    }
}
