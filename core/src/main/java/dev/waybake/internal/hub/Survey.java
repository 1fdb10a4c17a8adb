package dev.waybake.internal.hub;

import dev.waybake.internal.util.Divisors;
import java.io.Serializable;

/**
 * What the choice of portals needs to know of one profile on a map, or on a band of it.
 *
 * @param open the cells on which the body can stand
 * @param changes the cells whose cost, or being a wall, differs from that of the cell to their left
 * @param cheapest the least of their costs, in hundredths; {@code Long.MAX_VALUE} if there are none
 * @param dearest the greatest of their costs
 * @param costGrain divides the sum of any two of their costs
 * @param linkGrain divides the units of every link
 * @param freeLinks the links that cost nothing
 * @param oneWay whether a link has no way back at the same cost
 */
public record Survey(
        long open,
        long changes,
        long cheapest,
        long dearest,
        long costGrain,
        long linkGrain,
        long freeLinks,
        boolean oneWay)
        implements Serializable {
    public Survey plus(Survey other) {
        long gap = open > 0 && other.open > 0 ? cheapest - other.cheapest : 0;
        return new Survey(
                open + other.open,
                changes + other.changes,
                Math.min(cheapest, other.cheapest),
                Math.max(dearest, other.dearest),
                Divisors.greatest(Divisors.greatest(costGrain, other.costGrain), gap),
                Divisors.greatest(linkGrain, other.linkGrain),
                freeLinks + other.freeLinks,
                oneWay || other.oneWay);
    }
}
