package dev.waybake.map;

import java.io.Serializable;
import java.math.BigDecimal;

/**
 * A named kind of cell, with the cost that it has unless a profile says otherwise.
 *
 * @param name what profiles call it
 * @param cost the cost of a step on it, or infinity for a wall
 */
public record Terrain(String name, double cost) implements Serializable {
    /** Plain wall. */
    public static final Terrain WALL = wall("wall");

    /** Plain ground of cost 1. */
    public static final Terrain GROUND = new Terrain("ground", 1);

    /** Refuses a cost that is zero, negative, too high or not a number. */
    public Terrain {
        if (cost != Double.POSITIVE_INFINITY) {
            Costs.ofGround(cost, "Terrain '" + name + "'");
        }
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
