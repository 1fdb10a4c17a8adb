package dev.waybake.internal.live;

import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Space;
import dev.waybake.internal.space.Stepper;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of a live map, with their legal moves and links. */
public final class LiveSpace implements Space {
    /** What {@link #move} gives for a link. */
    public static final int LINK = -1;

    private final LiveMap map;
    private final Rules rules;
    private final Stepper stepper;
    private final long[] moveCosts;
    private final IntList cells = new IntList();
    private final IntList moves = new IntList();
    private final LongList costs = new LongList();

    public LiveSpace(LiveMap map) {
        this.map = map;
        rules = map.rules();
        stepper = new Stepper(rules);
        moveCosts = new long[rules.count()];
    }

    @Override
    public int cell(int edge) {
        return cells.get(edge);
    }

    @Override
    public long cost(int edge) {
        return costs.get(edge);
    }

    /** The cost of one move from a cell, or {@code Rules.NEVER}. It leaves the listing alone. */
    public long moveCost(int from, int move) {
        long cost = stepper.cost(map, Cell.x(from), Cell.y(from), move);
        return cost < Rules.NEVER && map.isSpecial(from) && map.bansMove(from, from + rules.offset(move))
                ? Rules.NEVER
                : cost;
    }

    @Override
    public long append(int to, Waypoints out) {
        int from = out.last();
        int move = map.moveBetween(from, to);
        long byMove = move < 0 ? Rules.NEVER : moveCost(from, move);
        Link link = map.isSpecial(from) ? map.link(from, to) : null;
        if (link != null && rules.cost(link) < byMove) {
            out.add(to, link);
            return rules.cost(link);
        }
        stepper.append(map, move, out);
        return byMove;
    }

    /** Appends a legal move from the last waypoint, even where a link to that cell is cheaper. */
    public void appendMove(int move, Waypoints out) {
        stepper.append(map, move, out);
    }

    /** As {@link #append}, for callers that know the cost. */
    public void step(int to, Waypoints out) {
        if (map.isSpecial(out.last())) {
            append(to, out);
        } else if (rules.walks()) {
            out.walkTo(to);
        } else {
            stepper.append(map, map.moveBetween(out.last(), to), out);
        }
    }

    /** For the built-in sets of moves, the one that leads from the listed cell to an edge's other end; or LINK. */
    public int move(int edge) {
        return moves.get(edge);
    }

    @Override
    public int list(int cell, boolean entering) {
        clear();
        boolean turned = entering && rules.moves() == Moves.CUSTOM;
        if (turned || (entering && (rules.paysOnEntry() || map.hasOneWayFences()))) {
            for (int move = 0; move < moveCosts.length; move++) {
                moveCosts[move] = costInto(cell, turned ? move : rules.opposite(move));
            }
        } else {
            stepper.costsFrom(map, Cell.x(cell), Cell.y(cell), moveCosts);
        }
        boolean special = map.isSpecial(cell);
        for (int rank = 0; rank < moveCosts.length; rank++) {
            int move = rules.rank(rank);
            int other = turned ? cell - rules.offset(move) : cell + rules.offset(move);
            if (moveCosts[move] < Rules.NEVER
                    && !(special && map.bansMove(entering ? other : cell, entering ? cell : other))) {
                add(other, move, moveCosts[move]);
            }
        }
        if (special && map.isGround(cell)) {
            listLinks(cell, entering, false);
        }
        return cells.size();
    }

    @Override
    public boolean isLink(int edge) {
        return moves.get(edge) == LINK;
    }

    /** Lists only the links that leave or enter a cell, those with an end on a wall too, and returns their number. */
    public int links(int cell, boolean entering) {
        clear();
        if (map.isSpecial(cell)) {
            listLinks(cell, entering, true);
        }
        return cells.size();
    }

    /** Whether a one-way fence makes some move from a cell differ from the move back. It leaves the listing alone. */
    public boolean meetsOneWayFence(int cell) {
        for (int move = map.hasOneWayFences() ? rules.count() - 1 : -1; move >= 0; move--) {
            int x = Cell.x(cell);
            int y = Cell.y(cell);
            long out = stepper.cost(map, x, y, move);
            long back = out == Rules.NEVER
                    ? out
                    : rules.costBack(move, out, map.cost(x, y), map.cost(x + rules.dx(move), y + rules.dy(move)));
            if (back != costInto(cell, rules.opposite(move))) {
                return true;
            }
        }
        return false;
    }

    /** The cost of the move that arrives at a cell, whether or not it is forbidden. It leaves the listing alone. */
    public long costInto(int cell, int move) {
        return stepper.cost(map, Cell.x(cell) - rules.dx(move), Cell.y(cell) - rules.dy(move), move);
    }

    private void clear() {
        cells.clear();
        moves.clear();
        costs.clear();
    }

    private void listLinks(int cell, boolean entering, boolean anyGround) {
        UsableLinks declared = map.declaredLinks.index;
        List<Link> here = declared.at(cell, entering);
        for (int i = 0; i < here.size(); i++) {
            int other = entering ? declared.from(here.get(i)) : declared.to(here.get(i));
            addLink(other, entering ? map.link(other, cell) : map.link(cell, other), anyGround);
        }
        Patch patch = map.patches.at(cell);
        for (int i = 0; patch != null && i < patch.steps.size(); i++) {
            int from = StepEdit.first(patch.steps.get(i));
            int to = StepEdit.second(patch.steps.get(i));
            if ((entering ? to : from) == cell && map.declaredLinks.between(from, to) == null) {
                addLink(entering ? from : to, patch.links.get(i), anyGround);
            }
        }
    }

    private void addLink(int other, @Nullable Link link, boolean anyGround) {
        if (link != null && (anyGround || map.isGround(other))) {
            add(other, LINK, rules.cost(link));
        }
    }

    private void add(int cell, int move, long cost) {
        cells.add(cell);
        moves.add(move);
        costs.add(cost);
    }
}
