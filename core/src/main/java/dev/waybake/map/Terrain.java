package dev.waybake.map;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * A named kind of cell, with the cost that it has unless a profile says otherwise.
 *
 * @param name what profiles call it
 * @param cost the cost of a step on it, or infinity for a wall
 * @param blocksSight whether nobody can see through it, whoever can walk on it
 */
public record Terrain(String name, double cost, boolean blocksSight) implements Serializable {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final Pattern LOW = Pattern.compile("(?i)water|lava|pits?");
    private static final Pattern TALL = Pattern.compile("(?i)(wall|rock|tower)s?");

    /** Plain wall. */
    public static final Terrain WALL = wall("wall");

    /** Plain ground of cost 1. */
    public static final Terrain GROUND = new Terrain("ground", 1);

    /** The kind of the cells between a joined world's areas, which no profile can walk on. */
    public static final Terrain VOID = wall("(void)");

    /** Refuses a cost that is zero, negative, too high or not a number. */
    public Terrain {
        if (cost != Double.POSITIVE_INFINITY) {
            Costs.ofGround(cost, "Terrain '" + name + "'");
        }
    }

    /** A kind that blocks sight if it is a wall, unless its name says that it is water, lava or a pit. */
    public Terrain(String name, double cost) {
        this(name, cost, cost == Double.POSITIVE_INFINITY && (!hasWord(name, LOW) || hasWord(name, TALL)));
    }

    private static boolean hasWord(String name, Pattern word) {
        return BETWEEN_WORDS
                .splitAsStream(name)
                .anyMatch(one -> word.matcher(one).matches());
    }

    /** A copy that can or cannot be seen through. */
    public Terrain withSight(boolean blocked) {
        return new Terrain(name, cost, blocked);
    }

    /** A kind that is a wall unless a profile gives it a cost. */
    public static Terrain wall(String name) {
        return new Terrain(name, Double.POSITIVE_INFINITY);
    }

    /** Ground that is named by its cost, such as {@code 3} or {@code 2.5}; cost 1 is {@link #GROUND}. */
    public static Terrain ofCost(double cost) {
        Costs.ofGround(cost, "Ground");
        return cost == 1
                ? GROUND
                : new Terrain(BigDecimal.valueOf(cost).stripTrailingZeros().toPlainString(), cost);
    }

    /** Whether this kind is a wall. */
    public boolean isWall() {
        return cost == Double.POSITIVE_INFINITY;
    }

    /** The cost in hundredths, or {@link Costs#WALL}. */
    public int hundredths() {
        return isWall() ? Costs.WALL : Costs.ofGround(cost, name);
    }
}
