package dev.waybake.jobs.verify;

import dev.waybake.map.Areas;
import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * One profile's rules on one map, in plain floating point. It is immutable. Here x and y count from the map's top left,
 * a cell is {@code y * width + x}, and whatever is illegal costs {@link #NEVER}.
 */
public final class PlainRules {
    static final double NEVER = Double.POSITIVE_INFINITY;

    private final GridMap map;
    private final Profile profile;
    private final Areas areas;
    private final boolean bothWays;
    private final boolean hexagons;
    private final int width;
    private final PlainBody body;
    private final List<Move> moves = new ArrayList<>();
    private final Map<Integer, List<Link>> linksByStart = new HashMap<>();
    private final CellBits linkStarts;

    /** Is shown the legal moves and links from a cell. */
    public interface StepVisitor {
        void visit(int x, int y, double cost);
    }

    public PlainRules(GridMap map, Profile profile) {
        this(map, profile, false, profile.denied());
    }

    /** With {@code bothWays}, every move and link can also be taken backwards. */
    PlainRules(GridMap map, Profile profile, boolean bothWays, List<String> denied) {
        this.map = map;
        this.profile = profile;
        this.bothWays = bothWays;
        areas = Areas.of(map.info().areas());
        hexagons = map.info().grid().isHexagonal();
        width = map.width();
        body = new PlainBody(
                map,
                profile,
                map.info().terrain().stream().mapToDouble(this::price).toArray());
        linkStarts = new CellBits(map);
        listMoves();
        Stream.concat(map.info().links().stream(), profile.links().stream())
                .filter(link -> !denied.contains(link.tag()))
                .flatMap(link -> bothWays ? Stream.of(link, link.reversed()) : Stream.of(link))
                .forEach(link -> {
                    int start = cell(link.fromX(), link.fromY());
                    linksByStart
                            .computeIfAbsent(start, key -> new ArrayList<>())
                            .add(link);
                    linkStarts.add(start % width, start / width);
                });
    }

    public GridMap map() {
        return map;
    }

    public Profile profile() {
        return profile;
    }

    public Areas areas() {
        return areas;
    }

    /** Whether the body can stand here, in query coordinates. */
    public boolean canStand(int queryX, int queryY) {
        return map.info().contains(queryX, queryY) && canStand(cell(queryX, queryY));
    }

    boolean canStand(int cell) {
        return body.canStand(cell % width, cell / width);
    }

    /** Shows each cell on which the body can stand, in reading order. Blocks of wall take no time. */
    void forEachOpenCell(IntConsumer visitor) {
        body.forEachPlace(visitor);
    }

    /** What one cell of this kind costs the profile; infinite for a wall. */
    public double price(Terrain kind) {
        double cost = kind.cost();
        for (Terrain own : profile.terrain()) {
            if (own.name().equalsIgnoreCase(kind.name())) {
                cost = own.cost();
            }
        }
        return kind.equals(Terrain.VOID) ? NEVER : rounded(cost);
    }

    int cellCount() {
        return width * map.height();
    }

    int cell(int queryX, int queryY) {
        return (queryY - map.info().originY()) * width + queryX - map.info().originX();
    }

    int queryX(int cell) {
        return cell % width + map.info().originX();
    }

    int queryY(int cell) {
        return cell / width + map.info().originY();
    }

    /** Shows the visitor where a body that stands on this cell can go next. */
    public void forEachStep(int cell, StepVisitor visitor) {
        int x = cell % width;
        int y = cell / width;
        for (Move move : moves) {
            double cost = move(x, y, move.dx(), move.dy(), move.length());
            if (cost == NEVER && bothWays) {
                cost = move(x + move.dx(), y + move.dy(), -move.dx(), -move.dy(), move.length());
            }
            if (cost != NEVER) {
                visitor.visit(x + move.dx(), y + move.dy(), cost);
            }
        }
        for (Link link : linksFrom(x, y)) {
            int end = cell(link.toX(), link.toY());
            if (canStand(end)) {
                visitor.visit(end % width, end / width, rounded(link.cost()));
            }
        }
    }

    /** The cost of the cheapest step or jump by this offset; for a knight, of a small step. */
    double step(int cell, int dx, int dy) {
        int x = cell % width;
        int y = cell / width;
        if (profile.moves() == Moves.KNIGHT) {
            return Math.abs(dx) + Math.abs(dy) == 1 ? smallStep(x, y, dx, dy) : NEVER;
        }
        double least = NEVER;
        for (Move move : moves) {
            if (move.dx() == dx && move.dy() == dy) {
                least = Math.min(least, move(x, y, dx, dy, move.length()));
            }
        }
        return least;
    }

    /** The cost of the cheapest link between two cells on which the body stands. */
    double link(int from, int to) {
        return linksFrom(from % width, from / width).stream()
                .filter(link -> cell(link.toX(), link.toY()) == to)
                .mapToDouble(link -> rounded(link.cost()))
                .min()
                .orElse(NEVER);
    }

    private List<Link> linksFrom(int x, int y) {
        return linkStarts.has(x, y) ? linksByStart.getOrDefault(y * width + x, List.of()) : List.of();
    }

    private double move(int x, int y, int dx, int dy, double length) {
        if (profile.moves() == Moves.KNIGHT) {
            return leap(x, y, dx, dy);
        }
        double rate = rate(x, y, dx, dy);
        if (rate == NEVER || profile.moves() == Moves.CUSTOM) {
            return length * rate;
        }
        boolean passes = hexagons || dx == 0 || dy == 0 ? body.isUnfenced(x, y, dx, dy) : turnsCorner(x, y, dx, dy);
        return passes ? length * rate : NEVER;
    }

    /** What each unit of a step's length costs. */
    private double rate(int x, int y, int dx, int dy) {
        double from = body.cost(x, y);
        double to = body.cost(x + dx, y + dy);
        return profile.pay() == Pay.ENTER && from != NEVER ? to : (from + to) / 2;
    }

    private boolean turnsCorner(int x, int y, int dx, int dy) {
        return profile.corners() == Corners.NEVER
                ? isWayRound(x, y, dx, 0, dx, dy) && isWayRound(x, y, 0, dy, dx, dy)
                : isWayRound(x, y, dx, 0, dx, dy) || isWayRound(x, y, 0, dy, dx, dy);
    }

    /** Whether a diagonal's way through the side cell at the first offset counts for the profile. */
    private boolean isWayRound(int x, int y, int sideX, int sideY, int dx, int dy) {
        return (profile.corners() == Corners.ALWAYS || body.canStand(x + sideX, y + sideY))
                && body.isUnfenced(x, y, sideX, sideY)
                && body.isUnfenced(x + sideX, y + sideY, dx - sideX, dy - sideY);
    }

    private double smallStep(int x, int y, int dx, int dy) {
        double rate = rate(x, y, dx, dy);
        return rate != NEVER && body.isUnfenced(x, y, dx, dy) ? rate : NEVER;
    }

    private double leap(int x, int y, int dx, int dy) {
        double least = NEVER;
        for (int sideways = 0; sideways < 3; sideways++) {
            int atX = x;
            int atY = y;
            double cost = 0;
            for (int step = 0; step < 3; step++) {
                int stepX = step == sideways ? dx % 2 : dx / 2;
                int stepY = step == sideways ? dy % 2 : dy / 2;
                cost += smallStep(atX, atY, stepX, stepY);
                atX += stepX;
                atY += stepY;
            }
            least = Math.min(least, cost);
        }
        return least;
    }

    private void listMoves() {
        for (Move move : profile.customMoves()) {
            moves.add(move);
            if (bothWays) {
                moves.add(new Move(-move.dx(), -move.dy(), move.length()));
            }
        }
        for (int dy = -2; dy <= 2; dy++) {
            for (int dx = -2; dx <= 2; dx++) {
                int squared = dx * dx + dy * dy;
                boolean isMove = switch (profile.moves()) {
                    case FOUR -> squared == 1;
                    case EIGHT -> squared == 1 || squared == 2;
                    case KNIGHT -> squared == 5;
                    case CUSTOM -> false;
                };
                if (isMove) {
                    moves.add(new Move(dx, dy, squared == 2 && !hexagons ? profile.diagonal() : 1));
                }
            }
        }
    }

    private static double rounded(double cost) {
        return cost == NEVER ? NEVER : Math.round(cost * 100) / 100.0;
    }
}
