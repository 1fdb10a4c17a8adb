package dev.waybake.internal.hub;

import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.util.Divisors;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What the choice of portals needs to know of one profile on a map, or on a box of it.
 *
 * @param open the cells on which the body can stand
 * @param cheapest the least of their costs, in hundredths; {@code Long.MAX_VALUE} if there are none
 * @param dearest the greatest of their costs
 * @param costGrain divides the sum of any two of their costs
 * @param hasOneWayFences whether a fence stops some step but not the step back
 * @param blockedEnds the ends of links on which the body cannot stand
 * @param regions the squares that tables are stored in
 * @param openRegions the regions that have a cell on which it can, in order. The others have no tables.
 */
public record Survey(
        long open,
        long cheapest,
        long dearest,
        long costGrain,
        boolean hasOneWayFences,
        List<Integer> blockedEnds,
        Tiling regions,
        List<Integer> openRegions)
        implements Serializable {
    /** Whether all the ground costs the same, as it does if there is none. */
    public boolean isOneCost() {
        return cheapest >= dearest;
    }

    public Survey plus(Survey other) {
        long gap = open > 0 && other.open > 0 ? cheapest - other.cheapest : 0;
        List<Integer> ends = new ArrayList<>(blockedEnds);
        ends.addAll(other.blockedEnds);
        SortedSet<Integer> either = new TreeSet<>(openRegions);
        either.addAll(other.openRegions);
        return new Survey(
                open + other.open,
                Math.min(cheapest, other.cheapest),
                Math.max(dearest, other.dearest),
                Divisors.greatest(Divisors.greatest(costGrain, other.costGrain), gap),
                hasOneWayFences || other.hasOneWayFences,
                ends,
                regions,
                new ArrayList<>(either));
    }

    /** Whether every move costs what the way back does. */
    public boolean movesAreTwoWay(Rules rules) {
        return (isOneCost() ? rules.isReversible() : rules.isSymmetric()) && !hasOneWayFences;
    }
}
