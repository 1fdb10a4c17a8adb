package dev.waybake.internal.search;

import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Bounds;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.util.IntList;
import dev.waybake.map.Grid;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A lower bound on the cost between a cell and some goals. It ignores walls, and takes all ground to be the cheapest.
 */
public final class PlainEstimate {
    /** More links than this count as one between two rectangles, so that no query reads them all. A search then spreads every way. */
    public static final int FEW_LINKS = 32;

    /** The lengths of a diagonal, beside {@code Rules.STRAIGHT}, that it tries to fit to the moves. */
    private static final int[] DIAGONALS = {Rules.STRAIGHT, Rules.DIAGONAL, 2 * Rules.STRAIGHT};

    /** It keeps a share below the true one, however doubles round. */
    private static final double ROUNDED_DOWN = 0.999;

    private final LiveMap map;
    private final Grid grid;
    private final boolean hexagonal;
    private final Shortcuts links = new Shortcuts();

    /** Those of the base, which are sifted again only when open ground costs something else. */
    private final Shortcuts baseLinks = new Shortcuts();

    private final List<Link> newLinks = new ArrayList<>();
    private Bounds target = links.entries;
    private @Nullable IntList scattered;
    private Bounds nearEnds = links.entries;
    private long straight;
    private long diagonal;
    /** The least that a knight's leap costs; 0 for other moves. */
    private long leap;

    /** The least that is left to pay on reaching a link. */
    private long afterLink;

    private long linksVersion = -1;
    private int cheapestGround;

    public PlainEstimate(LiveMap map) {
        this.map = map;
        grid = map.rules().grid();
        hexagonal = grid.isHexagonal();
    }

    /** Turns to the cost of routes to some goals or, if {@code backward}, from them. */
    public void aim(Goals goals, boolean backward) {
        aim(goals.bounds(), goals.scattered(), backward);
    }

    /** The same for a rectangle or, if they are given, for some cells in it. */
    public void aim(Bounds bounds, @Nullable IntList cells, boolean backward) {
        if (linksVersion != map.newLinksVersion() || cheapestGround != map.cheapestGround()) {
            linksVersion = map.newLinksVersion();
            findLinks();
        }
        target = bounds;
        scattered = cells;
        nearEnds = backward ? links.exits : links.entries;
        afterLink = Rules.NEVER;
        if (links.areMany()) {
            afterLink = links.cheapest + bounds.octileFrom(backward ? links.entries : links.exits, straight, diagonal);
            return;
        }
        for (int i = 0; i < links.costs.size(); i++) {
            int farEnd = (backward ? links.from : links.to).get(i);
            afterLink = Math.min(afterLink, links.costs.get(i) + costTo(bounds, farEnd));
        }
    }

    public long from(int cell) {
        long walking = scattered == null ? costTo(target, cell) : costToAny(scattered, cell);
        return walking <= afterLink
                ? walking
                : Math.max(byLinks(walking), Math.min(walking, costTo(nearEnds, cell) + afterLink));
    }

    /** No cell within so many steps of this one has a lower estimate. */
    public long around(int cell, int steps) {
        return from(cell) - leap - steps * Math.max(hexagonal ? 2 * straight : diagonal, leap);
    }

    /** The least that any route pays to advance one cell along one axis. */
    public long straight() {
        return byLinks(straight);
    }

    /** The same along both axes. */
    public long diagonal() {
        return byLinks(diagonal);
    }

    /** The least that a walk of this cost takes with the help of links. */
    private long byLinks(long walk) {
        return (long) (links.share * walk);
    }

    /** Takes the greatest costs of a straight and a diagonal step by which no move is cheaper than its free leg. */
    private void fitToMoves() {
        Rules rules = map.rules();
        long ends = 2L * cheapestGround * (rules.moves() == Moves.KNIGHT ? 3 : 1);
        leap = rules.moves() == Moves.KNIGHT ? rules.cheapestMove(cheapestGround) : 0;
        if (rules.moves() == Moves.EIGHT) {
            straight = ends * rules.straight();
            diagonal = ends * rules.diagonal();
            return;
        }
        straight = 0;
        diagonal = 0;
        for (int slant : DIAGONALS) {
            long scale = Long.MAX_VALUE;
            for (int move = 0; move < rules.count(); move++) {
                int across = Math.abs(rules.dx(move));
                long leg = Cell.octile(0, Cell.at(across, Math.abs(rules.dy(move))), Rules.STRAIGHT, slant);
                // Scaled by 64, so that short custom moves lose little in the division.
                scale = Math.min(scale, Math.min(ends * rules.length(move), 1L << 44) * 64 / leg);
            }
            if (scale * (Rules.STRAIGHT + slant) / 64 > straight + diagonal) {
                straight = scale * Rules.STRAIGHT / 64;
                diagonal = Math.min(2 * straight, scale * slant / 64);
            }
        }
    }

    private void findLinks() {
        if (cheapestGround != map.cheapestGround()) {
            cheapestGround = map.cheapestGround();
            fitToMoves();
            baseLinks.clear();
            sift(map.baseLinks(), baseLinks);
        }
        links.clear();
        links.addAll(baseLinks);
        map.listNewLinks(newLinks);
        sift(newLinks, links);
    }

    private void sift(List<Link> all, Shortcuts out) {
        for (int i = 0; i < all.size(); i++) {
            Link link = all.get(i);
            long cost = map.rules().cost(link);
            long walk = costBetween(map.from(link), map.to(link));
            if (cost < walk) {
                out.add(map.from(link), map.to(link), cost);
                out.share = Math.min(out.share, ROUNDED_DOWN * cost / walk);
            }
        }
    }

    private long costToAny(IntList cells, int cell) {
        long least = Rules.NEVER;
        for (int i = 0; i < cells.size(); i++) {
            least = Math.min(least, costBetween(cell, cells.get(i)));
        }
        return least;
    }

    private long costTo(Bounds bounds, int cell) {
        if (bounds.first() == bounds.last()) {
            return costBetween(cell, bounds.first());
        }
        int nearest = bounds.nearest(cell);
        // A hexagon in another line of the rectangle may be nearer than the one that is level with the cell.
        if (hexagonal) {
            return straight * Cell.steps(cell, nearest);
        }
        return leap == 0 ? Cell.octile(cell, nearest, straight, diagonal) : leap * leapsOver(cell, nearest);
    }

    private long costBetween(int cell, int other) {
        if (hexagonal) {
            return straight * grid.steps(Cell.x(cell), Cell.y(cell), Cell.x(other), Cell.y(other));
        }
        if (leap == 0) {
            return Cell.octile(cell, other, straight, diagonal);
        }
        // Each leap lands on the other colour of a chessboard.
        int leaps = leapsOver(cell, other);
        return leap * (leaps + (leaps + Cell.x(cell ^ other) + Cell.y(cell ^ other) & 1));
    }

    /** A leap covers two cells along one axis, and three along both. */
    private static int leapsOver(int cell, int other) {
        return Math.max((Cell.steps(cell, other) + 1) / 2, ((int) Cell.octile(cell, other, 1, 2) + 2) / 3);
    }
}
