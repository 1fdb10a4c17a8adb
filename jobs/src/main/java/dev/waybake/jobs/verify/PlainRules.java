package dev.waybake.jobs.verify;

import dev.waybake.internal.util.PackedGrid;
import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One profile's rules on one map, in plain floating point. It is immutable. Here x and y count from the map's top left,
 * a cell is {@code y * width + x}, and whatever is illegal costs {@link #NEVER}.
 */
public final class PlainRules {
    static final double NEVER = Double.POSITIVE_INFINITY;

    private static final double ROOT_2 = Math.sqrt(2);

    private final GridMap map;
    private final Profile profile;
    private final int width;
    private final int lastX;
    private final int lastY;
    private final double[] prices;
    private final PackedGrid dearestKinds;
    private final List<Move> moves = new ArrayList<>();
    private final Map<Integer, List<Link>> linksByStart = new HashMap<>();
    private final BitSet linkStarts = new BitSet();

    /** Is shown the legal moves and links from a cell. */
    public interface StepVisitor {
        void visit(int x, int y, double cost);
    }

    public PlainRules(GridMap map, Profile profile) {
        this(map, profile, false);
    }

    /** With {@code bothWays}, every move and link can also be taken backwards. */
    PlainRules(GridMap map, Profile profile, boolean bothWays) {
        this.map = map;
        this.profile = profile;
        width = map.width();
        lastX = width - profile.size();
        lastY = map.height() - profile.size();
        prices = map.info().terrain().stream().mapToDouble(this::price).toArray();
        PackedGrid kinds =
                new PackedGrid(map.width(), map.height(), map.info().terrain().size());
        kinds.fill(map::kindAt);
        dearestKinds = profile.size() == 1 ? kinds : dearestInLine(dearestInLine(kinds, 1, 0), 0, 1);
        listMoves(bothWays);
        Stream.concat(map.info().links().stream(), profile.links().stream())
                .flatMap(link -> bothWays ? Stream.of(link, link.reversed()) : Stream.of(link))
                .forEach(link -> {
                    int start = cell(link.fromX(), link.fromY());
                    linksByStart
                            .computeIfAbsent(start, key -> new ArrayList<>())
                            .add(link);
                    linkStarts.set(start);
                });
    }

    public GridMap map() {
        return map;
    }

    public Profile profile() {
        return profile;
    }

    /** Whether the body can stand here, in query coordinates. */
    public boolean canStand(int queryX, int queryY) {
        return map.info().contains(queryX, queryY) && canStand(cell(queryX, queryY));
    }

    boolean canStand(int cell) {
        return body(cell % width, cell / width) != NEVER;
    }

    /** What one cell of this kind costs the profile; infinite for a wall. */
    public double price(Terrain kind) {
        double cost = kind.cost();
        for (Terrain own : profile.terrain()) {
            if (own.name().equalsIgnoreCase(kind.name())) {
                cost = own.cost();
            }
        }
        return rounded(cost);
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
            double cost = profile.moves() == Moves.KNIGHT ? leap(x, y, move) : direct(x, y, move);
            if (cost != NEVER) {
                visitor.visit(x + move.dx(), y + move.dy(), cost);
            }
        }
        for (Link link : linksFrom(cell)) {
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
            return Math.abs(dx) + Math.abs(dy) == 1 ? (body(x, y) + body(x + dx, y + dy)) / 2 : NEVER;
        }
        double least = NEVER;
        for (Move move : moves) {
            if (move.dx() == dx && move.dy() == dy) {
                least = Math.min(least, direct(x, y, move));
            }
        }
        return least;
    }

    /** The cost of the cheapest link between two cells on which the body stands. */
    double link(int from, int to) {
        return linksFrom(from).stream()
                .filter(link -> cell(link.toX(), link.toY()) == to)
                .mapToDouble(link -> rounded(link.cost()))
                .min()
                .orElse(NEVER);
    }

    private List<Link> linksFrom(int cell) {
        return linkStarts.get(cell) ? linksByStart.getOrDefault(cell, List.of()) : List.of();
    }

    private double body(int x, int y) {
        for (int i = 0; i < 9 && profile.besideWalls() > 0; i++) {
            if (under(x + i % 3 - 1, y + i / 3 - 1) == NEVER) {
                return under(x, y) + profile.besideWalls();
            }
        }
        return under(x, y);
    }

    private double under(int x, int y) {
        return x < 0 || y < 0 || x > lastX || y > lastY ? NEVER : prices[dearestKinds.get(x, y)];
    }

    private double direct(int x, int y, Move move) {
        if (profile.moves() == Moves.EIGHT && move.dx() != 0 && move.dy() != 0) {
            int openSides = (body(x + move.dx(), y) != NEVER ? 1 : 0) + (body(x, y + move.dy()) != NEVER ? 1 : 0);
            if (openSides < (profile.corners() == Corners.NEVER ? 2 : profile.corners() == Corners.ONE ? 1 : 0)) {
                return NEVER;
            }
        }
        return move.length() * (body(x, y) + body(x + move.dx(), y + move.dy())) / 2;
    }

    private double leap(int x, int y, Move move) {
        int aheadX = move.dx() / 2;
        int aheadY = move.dy() / 2;
        double least = NEVER;
        for (int sideways = 0; sideways < 3; sideways++) {
            int atX = x;
            int atY = y;
            double cost = 0;
            for (int step = 0; step < 3; step++) {
                cost += body(atX, atY) / 2;
                atX += step == sideways ? move.dx() - 2 * aheadX : aheadX;
                atY += step == sideways ? move.dy() - 2 * aheadY : aheadY;
                cost += body(atX, atY) / 2;
            }
            least = Math.min(least, cost);
        }
        return least;
    }

    private void listMoves(boolean bothWays) {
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
                    moves.add(new Move(dx, dy, squared == 2 ? ROOT_2 : 1));
                }
            }
        }
    }

    /** For each cell, the dearest kind in the line of the body's length that starts there. */
    private PackedGrid dearestInLine(PackedGrid kinds, int dx, int dy) {
        PackedGrid dearest = new PackedGrid(width, map.height(), prices.length);
        for (int y = 0; y + dy * (profile.size() - 1) < map.height(); y++) {
            for (int x = 0; x <= lastX; x++) {
                int worst = kinds.get(x, y);
                for (int i = 1; i < profile.size(); i++) {
                    int kind = kinds.get(x + i * dx, y + i * dy);
                    worst = prices[kind] > prices[worst] ? kind : worst;
                }
                dearest.set(x, y, worst);
            }
        }
        return dearest;
    }

    private static double rounded(double cost) {
        return cost == NEVER ? NEVER : Math.round(cost * 100) / 100.0;
    }
}
