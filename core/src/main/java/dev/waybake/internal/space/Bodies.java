package dev.waybake.internal.space;

import dev.waybake.map.Costs;
import dev.waybake.map.Profile;
import java.io.Serializable;

/**
 * What a square body pays: the cost of the dearest cell under it, a wall being the dearest. It cannot stand across a fence, and is stopped where any of its cells is.
 *
 * @param besideWalls the hundredths that it pays on top where it touches a wall
 */
public record Bodies(int size, int besideWalls) implements Serializable {
    public static Bodies of(Profile profile) {
        return new Bodies(profile.size(), (int) Math.round(profile.besideWalls() * Costs.ONE));
    }

    /** Whether the first cost is lower than the second. */
    public static boolean isCheaper(int cost, int than) {
        return (cost - 1 & Integer.MAX_VALUE) < (than - 1 & Integer.MAX_VALUE);
    }

    /** Whether it pays just what its one cell costs. */
    public boolean isPlain() {
        return size == 1 && besideWalls == 0;
    }

    /** How many cells above and to the left of its anchor decide what it pays. */
    public int margin() {
        return besideWalls == 0 ? 0 : 1;
    }

    /** The side of the square of cells that decides what it pays on a square of this side. */
    public int sideAround(int side) {
        return side + size - 1 + 2 * margin();
    }
}
