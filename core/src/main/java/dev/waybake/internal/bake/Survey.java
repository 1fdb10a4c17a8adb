package dev.waybake.internal.bake;

import java.math.BigInteger;
import java.util.List;

/**
 * What the choice of portals needs to know of a subject, or of a band of it.
 *
 * @param open the cells on which the body can stand
 * @param changes the cells whose cost, or being a wall, differs from that of the cell to their left
 * @param cheapest the least of their costs, in hundredths; {@code Long.MAX_VALUE} if there are none
 * @param dearest the greatest of their costs
 * @param costGrain divides the sum of any two of their costs
 * @param corners the corner portals, if the moves allow them
 * @param quarterLoops four times the count of wall clusters that can be walked round, less that of separate islands
 * @param sighted the portals that one tile reaches directly, summed over all tiles; a guess from a sample
 * @param linkGrain divides the units of every link
 * @param freeLinks the links that cost nothing
 * @param oneWay 1 if a link has no way back at the same cost, else 0
 */
record Survey(
        long open,
        long changes,
        long cheapest,
        long dearest,
        long costGrain,
        long corners,
        long quarterLoops,
        long sighted,
        long linkGrain,
        long freeLinks,
        long oneWay) {
    static final Survey NOTHING = new Survey(0, 0, Long.MAX_VALUE, 0, 0, 0, 0, 0, 0, 0, 0);

    static Survey of(Receipt receipt) {
        List<Long> n = receipt.counts();
        return new Survey(
                n.get(0), n.get(1), n.get(2), n.get(3), n.get(4), n.get(5), n.get(6), n.get(7), n.get(8), n.get(9),
                n.get(10));
    }

    Receipt receipt() {
        return new Receipt(
                List.of(),
                List.of(),
                List.of(
                        open,
                        changes,
                        cheapest,
                        dearest,
                        costGrain,
                        corners,
                        quarterLoops,
                        sighted,
                        linkGrain,
                        freeLinks,
                        oneWay));
    }

    Survey plus(Survey other) {
        long gap = open > 0 && other.open > 0 ? cheapest - other.cheapest : 0;
        return new Survey(
                open + other.open,
                changes + other.changes,
                Math.min(cheapest, other.cheapest),
                Math.max(dearest, other.dearest),
                gcd(gcd(costGrain, other.costGrain), gap),
                corners + other.corners,
                quarterLoops + other.quarterLoops,
                sighted + other.sighted,
                gcd(linkGrain, other.linkGrain),
                freeLinks + other.freeLinks,
                oneWay | other.oneWay);
    }

    static long gcd(long a, long b) {
        return BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue();
    }
}
