package dev.waybake.testing;

import dev.waybake.Status;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Move;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The rules of movement for one profile on one editable map, in doubles, sharing no logic with the product. Cells are
 * in the coordinates that queries use, and whatever is impossible costs infinity.
 */
public final class Reference {
    public static final double NONE = Double.POSITIVE_INFINITY;

    private final MapInfo info;
    private final Profile profile;
    private final List<Move> moves = new ArrayList<>();
    private final double[] cells;
    private final double[] bodies;
    private final Map<Spot, List<Link>> linksByEnd = new HashMap<>();
    private final Set<List<Spot>> forbidden = new HashSet<>();

    /** The steps between neighbours that fences stop, and the pairs of neighbours that cannot see each other. */
    private final Set<List<Spot>> fenced = new HashSet<>();

    private final Set<Set<Spot>> screened = new HashSet<>();
    private final Set<String> denied = new HashSet<>();

    /** Is shown the far end and the cost of each move or link. */
    @FunctionalInterface
    public interface StepVisitor {
        void visit(int x, int y, double cost);
    }

    public Reference(GridMap map, Profile profile) {
        info = map.info();
        this.profile = profile;
        cells = new double[map.width() * map.height()];
        bodies = new double[cells.length];
        for (int i = 0; i < cells.length; i++) {
            Terrain kind = map.terrainAt(x(i), y(i));
            cells[i] = toHundredths(kind.cost());
            for (Terrain price : profile.terrain()) {
                if (price.name().equalsIgnoreCase(kind.name())) {
                    cells[i] = toHundredths(price.cost());
                }
            }
        }
        denied.addAll(profile.denied());
        map.fences().forEach(this::putUp);
        for (int i = 0; i < cells.length; i++) {
            weighBody(x(i), y(i));
        }
        info.links().forEach(this::link);
        profile.links().forEach(this::link);
        moves.addAll(profile.customMoves());
        for (int dy = -2; dy <= 2; dy++) {
            for (int dx = -2; dx <= 2; dx++) {
                int square = dx * dx + dy * dy;
                boolean made = switch (profile.moves()) {
                    case FOUR -> square == 1;
                    case EIGHT -> square == 1 || square == 2;
                    case KNIGHT -> square == 5;
                    case CUSTOM -> false;
                };
                if (made) {
                    moves.add(new Move(dx, dy, square == 2 ? diagonal() : Math.sqrt(square)));
                }
            }
        }
    }

    private Reference(Reference other) {
        info = other.info;
        profile = other.profile;
        moves.addAll(other.moves);
        cells = other.cells.clone();
        bodies = other.bodies.clone();
        other.linksByEnd.forEach((end, links) -> linksByEnd.put(end, new ArrayList<>(links)));
        forbidden.addAll(other.forbidden);
        fenced.addAll(other.fenced);
        screened.addAll(other.screened);
        denied.addAll(other.denied);
    }

    /** A copy that takes its own edits. */
    public Reference copy() {
        return new Reference(this);
    }

    public MapInfo info() {
        return info;
    }

    public Profile profile() {
        return profile;
    }

    public void block(int x, int y) {
        cost(x, y, NONE);
    }

    /** Puts a blocker on a cell, after any edits. No body can stand on it, but it is no wall to keep clear of. */
    public void occupy(int x, int y) {
        for (int j = 0; j < profile.size(); j++) {
            for (int i = 0; i < profile.size(); i++) {
                if (info.contains(x - i, y - j)) {
                    bodies[index(x - i, y - j)] = NONE;
                }
            }
        }
    }

    public void open(int x, int y) {
        cost(x, y, 1);
    }

    public void cost(int x, int y, double cost) {
        cells[index(x, y)] = toHundredths(cost);
        weighAround(x, y);
    }

    public void fence(Fence fence) {
        putUp(fence);
        weighAround(fence.x(), fence.y());
    }

    public void unfence(int x, int y, CellSide side) {
        Spot here = new Spot(x, y);
        Spot there = across(x, y, side);
        fenced.remove(List.of(here, there));
        fenced.remove(List.of(there, here));
        screened.remove(Set.of(here, there));
        weighAround(x, y);
    }

    /** Whether a fence stops the step from a cell to its neighbour. */
    public boolean isFenced(int x, int y, int toX, int toY) {
        return !fenced.isEmpty() && fenced.contains(List.of(new Spot(x, y), new Spot(toX, toY)));
    }

    /** Whether a fence between two neighbours blocks sight. */
    public boolean isScreened(int x, int y, int toX, int toY) {
        return screened.contains(Set.of(new Spot(x, y), new Spot(toX, toY)));
    }

    public void deny(String tag) {
        denied.add(tag);
    }

    public boolean isDenied(String tag) {
        return denied.contains(tag);
    }

    public void allow(String tag) {
        denied.remove(tag);
    }

    /** The middle of a cell, in a plane where those of neighbours across a side are 1 apart. */
    public double[] centre(int x, int y) {
        double apart = Math.sqrt(0.75);
        return switch (info.grid()) {
            case SQUARE -> new double[] {x, y};
            case ODD_R -> new double[] {x + Math.floorMod(y, 2) / 2.0, y * apart};
            case EVEN_R -> new double[] {x + Math.floorMod(y + 1, 2) / 2.0, y * apart};
            case ODD_Q -> new double[] {x * apart, y + Math.floorMod(x, 2) / 2.0};
            case EVEN_Q -> new double[] {x * apart, y + Math.floorMod(x + 1, 2) / 2.0};
        };
    }

    /** The cell across a side, found by where the cells lie in the plane. */
    public Spot across(int x, int y, CellSide side) {
        int east = side.name().contains("EAST") ? 1 : side.name().contains("WEST") ? -1 : 0;
        int south = side.name().contains("SOUTH") ? 1 : side.name().contains("NORTH") ? -1 : 0;
        for (int toY = y - 1; toY <= y + 1; toY++) {
            for (int toX = x - 1; toX <= x + 1; toX++) {
                if (sharesSide(x, y, toX, toY)
                        && Math.signum(centre(toX, toY)[0] - centre(x, y)[0]) == east
                        && Math.signum(centre(toX, toY)[1] - centre(x, y)[1]) == south) {
                    return new Spot(toX, toY);
                }
            }
        }
        throw new IllegalArgumentException("No side " + side);
    }

    private boolean sharesSide(int x, int y, int toX, int toY) {
        double[] from = centre(x, y);
        double[] to = centre(toX, toY);
        return Math.abs(Math.hypot(to[0] - from[0], to[1] - from[1]) - 1) < 0.01;
    }

    private boolean isHexagonal() {
        return info.grid() != Grid.SQUARE;
    }

    private double diagonal() {
        return isHexagonal() ? 1 : profile.diagonal();
    }

    private void putUp(Fence fence) {
        Spot here = new Spot(fence.x(), fence.y());
        Spot there = across(fence.x(), fence.y(), fence.side());
        fenced.add(List.of(here, there));
        if (!fence.oneWay()) {
            fenced.add(List.of(there, here));
            screened.remove(Set.of(here, there));
        }
        if (!fence.clear()) {
            screened.add(Set.of(here, there));
        }
    }

    private void weighAround(int x, int y) {
        for (int j = -2; j <= profile.size() + 1; j++) {
            for (int i = -2; i <= profile.size() + 1; i++) {
                if (info.contains(x - i, y - j)) {
                    weighBody(x - i, y - j);
                }
            }
        }
    }

    /** Adds a link beside any others; a move that {@link #unlink} forbade stays forbidden. */
    public void link(int x, int y, int toX, int toY, double cost) {
        link(new Link(x, y, toX, toY, cost));
    }

    /** Removes the links, and forbids the move (for a knight, the whole leap), from one cell to another. */
    public void unlink(int x, int y, int toX, int toY) {
        forbidden.add(List.of(new Spot(x, y), new Spot(toX, toY)));
        for (List<Link> links : linksByEnd.values()) {
            links.removeIf(link -> link.fromX() == x && link.fromY() == y && link.toX() == toX && link.toY() == toY);
        }
    }

    /** The cost of one cell, whatever the body's size. */
    public double cellCost(int x, int y) {
        return info.contains(x, y) ? cells[index(x, y)] : NONE;
    }

    /** The cost of the dearest cell under a body that is anchored here. */
    public double bodyCost(int x, int y) {
        return info.contains(x, y) ? bodies[index(x, y)] : NONE;
    }

    public boolean canStand(int x, int y) {
        return bodyCost(x, y) < NONE;
    }

    /** Every cell where the body can stand, in reading order. */
    public List<Spot> standable() {
        List<Spot> spots = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            if (bodies[i] < NONE) {
                spots.add(new Spot(x(i), y(i)));
            }
        }
        return spots;
    }

    /** The cost of the cheapest single move, not link, between two cells. */
    public double moveCost(int x, int y, int toX, int toY) {
        double best = NONE;
        for (Move move : moves) {
            if (x + move.dx() == toX && y + move.dy() == toY) {
                best = Math.min(best, price(x, y, move));
            }
        }
        return best;
    }

    /** The cost of the cheapest usable link between two cells. */
    public double linkCost(int x, int y, int toX, int toY) {
        double best = NONE;
        for (Link link : linksByEnd.getOrDefault(new Spot(x, y), List.of())) {
            if (link.fromX() == x
                    && link.fromY() == y
                    && link.toX() == toX
                    && link.toY() == toY
                    && !denied.contains(link.tag())) {
                best = canStand(x, y) && canStand(toX, toY) ? Math.min(best, toHundredths(link.cost())) : NONE;
            }
        }
        return best;
    }

    /** Shows each legal move and link out of a cell or, if {@code backward}, into it. */
    public void forEachStep(int x, int y, boolean backward, StepVisitor visitor) {
        for (Move move : moves) {
            int farX = backward ? x - move.dx() : x + move.dx();
            int farY = backward ? y - move.dy() : y + move.dy();
            double cost = backward ? price(farX, farY, move) : price(x, y, move);
            if (cost < NONE) {
                visitor.visit(farX, farY, cost);
            }
        }
        for (Link link : linksByEnd.getOrDefault(new Spot(x, y), List.of())) {
            int farX = backward ? link.fromX() : link.toX();
            int farY = backward ? link.fromY() : link.toY();
            double cost = backward ? linkCost(farX, farY, x, y) : linkCost(x, y, farX, farY);
            if (cost < NONE) {
                visitor.visit(farX, farY, cost);
            }
        }
    }

    /** The distance from this cell to every cell. */
    public Field from(int x, int y) {
        return fromAny(List.of(new Spot(x, y)));
    }

    /** The distance from the nearest of these cells to every cell. */
    public Field fromAny(List<Spot> starts) {
        return new Field(this, starts, false, spot -> false);
    }

    /** The distance from every cell to this one. */
    public Field to(int x, int y) {
        return toAny(List.of(new Spot(x, y)));
    }

    /** The distance from every cell to the nearest of these. */
    public Field toAny(List<Spot> goals) {
        return new Field(this, goals, true, spot -> false);
    }

    /** The cost of a cheapest route to any cell that passes the test; the search stops there. */
    public double distanceToAny(int x, int y, Predicate<Spot> goal) {
        return new Field(this, List.of(new Spot(x, y)), false, goal).stoppedAt();
    }

    /** The cost of a cheapest route. */
    public double distance(int x, int y, int goalX, int goalY) {
        return canStand(goalX, goalY) ? distanceToAny(x, y, new Spot(goalX, goalY)::equals) : NONE;
    }

    /** The status that a route query must give. */
    public Status status(int x, int y, int goalX, int goalY) {
        return status(x, y, goalX, goalY, distance(x, y, goalX, goalY));
    }

    /** The status that a route query must give, when the distance is already known. */
    public Status status(int x, int y, int goalX, int goalY, double distance) {
        if (!info.contains(x, y) || !info.contains(goalX, goalY)) {
            return Status.OUTSIDE;
        }
        if (!canStand(x, y)) {
            return Status.START_BLOCKED;
        }
        if (!canStand(goalX, goalY)) {
            return Status.GOAL_BLOCKED;
        }
        return distance < NONE ? Status.FOUND : Status.UNREACHABLE;
    }

    int index(int x, int y) {
        return (y - info.originY()) * info.width() + x - info.originX();
    }

    int x(int index) {
        return index % info.width() + info.originX();
    }

    int y(int index) {
        return index / info.width() + info.originY();
    }

    public void link(Link link) {
        for (Spot end : List.of(new Spot(link.fromX(), link.fromY()), new Spot(link.toX(), link.toY()))) {
            linksByEnd.computeIfAbsent(end, spot -> new ArrayList<>()).add(link);
        }
    }

    private void weighBody(int x, int y) {
        double dearest = dearestUnder(x, y);
        boolean touchesWall = false;
        for (int j = -1; j <= 1 && profile.besideWalls() > 0; j++) {
            for (int i = -1; i <= 1; i++) {
                touchesWall |= (!isHexagonal() || sharesSide(x, y, x + i, y + j)) && dearestUnder(x + i, y + j) == NONE;
            }
        }
        bodies[index(x, y)] = touchesWall ? dearest + profile.besideWalls() : dearest;
    }

    private double dearestUnder(int left, int top) {
        double dearest = 0;
        for (int y = top; y < top + profile.size(); y++) {
            for (int x = left; x < left + profile.size(); x++) {
                boolean cut = (x > left && (isFenced(x, y, x - 1, y) || isFenced(x - 1, y, x, y)))
                        || (y > top && (isFenced(x, y, x, y - 1) || isFenced(x, y - 1, x, y)));
                dearest = Math.max(dearest, cut ? NONE : cellCost(x, y));
            }
        }
        return dearest;
    }

    /** Whether a fence stops any cell of the body on a step to the next anchor. */
    public boolean isStopped(int x, int y, int toX, int toY) {
        for (int j = 0; j < profile.size() && !fenced.isEmpty(); j++) {
            for (int i = 0; i < profile.size(); i++) {
                if (isFenced(x + i, y + j, toX + i, toY + j)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What each unit of a step's length costs. */
    public double rate(int x, int y, int toX, int toY) {
        double mean = (bodyCost(x, y) + bodyCost(toX, toY)) / 2;
        return profile.pay() == Pay.ENTER && mean < NONE ? bodyCost(toX, toY) : mean;
    }

    private double price(int x, int y, Move move) {
        int toX = x + move.dx();
        int toY = y + move.dy();
        double rate = rate(x, y, toX, toY);
        if (rate == NONE || (!forbidden.isEmpty() && forbidden.contains(List.of(new Spot(x, y), new Spot(toX, toY))))) {
            return NONE;
        }
        if (isHexagonal()) {
            return sharesSide(x, y, toX, toY) && !isFenced(x, y, toX, toY) ? rate : NONE;
        }
        return switch (profile.moves()) {
            case KNIGHT -> Math.min(leap(x, y, move, 0), Math.min(leap(x, y, move, 1), leap(x, y, move, 2)));
            case FOUR, EIGHT ->
                (x == toX || y == toY ? !isStopped(x, y, toX, toY) : passesCorner(x, y, toX, toY))
                        ? move.length() * rate
                        : NONE;
            case CUSTOM -> move.length() * rate;
        };
    }

    private boolean passesCorner(int x, int y, int toX, int toY) {
        boolean one = !isStopped(x, y, toX, y) && !isStopped(toX, y, toX, toY);
        boolean other = !isStopped(x, y, x, toY) && !isStopped(x, toY, toX, toY);
        return switch (profile.corners()) {
            case NEVER -> one && canStand(toX, y) && other && canStand(x, toY);
            case ONE -> (one && canStand(toX, y)) || (other && canStand(x, toY));
            case ALWAYS -> one || other;
        };
    }

    private double leap(int fromX, int fromY, Move move, int sidewaysStep) {
        double total = 0;
        int x = fromX;
        int y = fromY;
        for (int step = 0; step < 3; step++) {
            boolean across = (Math.abs(move.dx()) == 1) == (step == sidewaysStep);
            int toX = across ? x + Integer.signum(move.dx()) : x;
            int toY = across ? y : y + Integer.signum(move.dy());
            total += isStopped(x, y, toX, toY) ? NONE : rate(x, y, toX, toY);
            x = toX;
            y = toY;
        }
        return total;
    }

    private static double toHundredths(double cost) {
        return Math.floor(cost * 100 + 0.5) / 100;
    }
}
