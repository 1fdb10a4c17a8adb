package dev.waybake;

import dev.waybake.internal.behaviour.Range;
import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.index.Detail;
import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.search.Goals;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import org.jspecify.annotations.Nullable;

/**
 * Goals that many NPCs ask about, through one {@link DistanceField}: all that a crowd and a flow field have in common.
 */
final class SharedGoals {
    /** If so many asked about the last targets, as many are expected to ask about the next. */
    private static final int MANY = 16;

    private final Navigator nav;
    private final Walker walker;
    private final Range range;
    private final GoalList list;
    private final Cells given = new Cells();
    /** For each profile, without and with blockers: a field of its own, once it cannot share its router's. */
    private final @Nullable DistanceField[] fields;

    private final boolean kept;
    private Goals goals;
    private boolean aimed;
    private double reach;
    /** The size of the body that the list was made for; 0 if it has yet to be. */
    private int listedSize;

    /** Whether fences decided which cells it has, and the edits that it was made on. */
    private boolean listedByFences;

    private World.@Nullable State listedOn;
    private Npc.@Nullable State listedFor;
    /** Whether the router's field has held the goals as they now are. */
    private boolean shared;
    /** How many have asked since it was last aimed, and how many did before. */
    private int asked;

    private int expected;

    /** Goals that are {@code kept} expect to be read all over the map, for many frames. */
    SharedGoals(Navigator nav, boolean kept) {
        this.nav = nav;
        this.kept = kept;
        walker = new Walker(nav.live());
        range = new Range(walker);
        list = walker.newGoals();
        goals = list;

        fields = new DistanceField[2 * nav.world().options().profiles().size()];
    }

    /** Aims within a range of one cell. */
    @SuppressWarnings("ReferenceEquality")
    void aim(int x, int y, double within, boolean inSight) {
        long before = range.version();
        given.clear().add(x, y);
        boolean onMap = nav.map().contains(x, y);
        shared &= goals == range && onMap;
        goals = onMap ? range.set(nav.cell(x, y), within, inSight) : list.clear();
        shared &= range.version() == before;
        listedSize = 0;
        reach = within;
        noteAim();
    }

    /** Aims within a range of any of some cells. It changes nothing, and says false, if they are the same as before. */
    @SuppressWarnings("ReferenceEquality")
    boolean aim(Cells cells, double within) {
        boolean same = goals == list && within == reach && cells.size() == given.size();
        for (int i = 0; same && i < cells.size(); i++) {
            same = cells.x(i) == given.x(i) && cells.y(i) == given.y(i);
        }
        if (!same) {
            given.clear();
            for (int i = 0; i < cells.size(); i++) {
                given.add(cells.x(i), cells.y(i));
            }
            goals = list;
            reach = within;
            listedSize = 0;
            shared = false;
        }
        noteAim();
        return !same;
    }

    double distance(int x, int y, @Nullable Blockers blockers) {
        DistanceField field = field(x, y, blockers);
        return nav.checkStart(x, y) == Status.FOUND
                ? walker.rules().toCost(field.distance(nav.cell(x, y)))
                : Double.POSITIVE_INFINITY;
    }

    Status route(int x, int y, @Nullable Blockers blockers, Route out) {
        long cost = write(field(x, y, blockers), x, y, Detail.ROUTE, out);
        return cost < Rules.NEVER ? nav.finish(cost, out) : out.failed(whyNone(x, y));
    }

    Status nextStep(int x, int y, @Nullable Blockers blockers, NextStep out) {
        DistanceField field = field(x, y, blockers);
        int cell = nav.cell(x, y);
        int next = nav.map().contains(x, y) ? field.plainStep(cell) : Cell.NONE;
        if (next != Cell.NONE) {
            out.walkTo(
                    nav.map().areas(),
                    x + Cell.x(next) - Cell.x(cell),
                    y + Cell.y(next) - Cell.y(cell),
                    walker.rules().toCost(field.known(cell)));
            return Status.FOUND;
        }
        long cost = write(field, x, y, Detail.FIRST_MOVE, out.route);
        return out.read(x, y, walker.rules().toCost(cost), cost < Rules.NEVER ? Status.FOUND : whyNone(x, y));
    }

    private long write(DistanceField field, int x, int y, Detail detail, Route out) {
        Waypoints waypoints = out.begin(nav.map());
        if (nav.checkStart(x, y) != Status.FOUND) {
            return Rules.NEVER;
        }
        waypoints.add(nav.cell(x, y));
        return field.routeFrom(nav.cell(x, y), detail, waypoints);
    }

    private Status whyNone(int x, int y) {
        boolean anyOnMap = given.size() == 0;
        for (int i = 0; i < given.size() && !anyOnMap; i++) {
            anyOnMap = nav.map().contains(given.x(i), given.y(i));
        }
        Status start = anyOnMap ? nav.checkStart(x, y) : Status.OUTSIDE;
        if (start != Status.FOUND) {
            return start;
        }
        return given.size() == 0 || goals.hasPlace(walker.map()) ? Status.UNREACHABLE : Status.GOAL_BLOCKED;
    }

    /** Begins a query, and returns a field that is up to date. */
    @SuppressWarnings("ReferenceEquality")
    private DistanceField field(int x, int y, @Nullable Blockers blockers) {
        if (!aimed) {
            throw new IllegalStateException(
                    kept
                            ? "The flow field has no goals; call goals() first"
                            : "The crowd has no target; call target() first");
        }
        Router router = nav.live(blockers, x, y);
        walker.use(router);
        if (goals == list && (listedSize != router.map().size() || fencesMayHaveMoved())) {
            listGoals(router.map().size());
        }
        int slot = 2 * nav.profile() + (blockers == null ? 0 : 1);
        DistanceField field = fields[slot];
        if (field == null || field.router() != router) {
            // A crowd that is made for one frame borrows a field; one that another query has turned away gets its own.
            boolean borrows = !kept && (!shared || router.field().isAimedAt(goals));
            field = borrows ? router.field() : new DistanceField(router);
            fields[slot] = borrows ? null : field;
            shared = borrows;
        }
        field.aim(goals, true, kept ? DistanceField.EVERYWHERE : blockers == null ? expected : 0);
        asked = Math.min(asked + 1, DistanceField.EVERYWHERE - 1);

        return field;
    }

    private boolean fencesMayHaveMoved() {
        return !kept && (listedByFences || range.meetsFences()) && !nav.standsAt(listedOn, listedFor);
    }

    private void noteAim() {
        aimed = true;
        expected = asked >= MANY ? asked : 0;
        asked = 0;
    }

    private void listGoals(int size) {
        listedSize = size;
        if (kept) {
            given.list(nav.map(), list);
            return;
        }
        list.clear();
        for (int i = 0; i < given.size(); i++) {
            if (nav.map().contains(given.x(i), given.y(i))) {
                range.set(nav.cell(given.x(i), given.y(i)), reach, false).addNearCells(list);
            }
        }
        listedByFences = range.meetsFences();
        listedOn = nav.shared();
        listedFor = nav.own();
    }
}
