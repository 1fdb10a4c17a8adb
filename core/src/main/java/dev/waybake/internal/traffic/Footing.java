package dev.waybake.internal.traffic;

import dev.waybake.internal.behaviour.Walker;
import dev.waybake.internal.edit.CellSet;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.router.Router;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Space;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.map.Link;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The map as the units of one profile walk it. */
public final class Footing {
    final String profile;

    private final Supplier<Router> plain;
    private final Supplier<Router> walled;
    private final Walker walker;
    private final Waypoints oneMove = new Waypoints();
    private final GoalList end;
    private boolean hasLinks;
    private @Nullable Router wallsRaisedOn;
    private @Nullable CellSet wallsRaised;
    private long wallsVersion;

    /** Each supplier gives a router that has caught up with the edits; only the second's map gets temporary walls. */
    public Footing(String profile, Supplier<Router> plain, Supplier<Router> walled) {
        this.profile = profile;
        this.plain = plain;
        this.walled = walled;
        walker = new Walker(plain.get());
        end = walker.newGoals();
        catchUp();
    }

    /** Shows the edits as they now stand. */
    public void catchUp() {
        walker.use(plain.get());
        hasLinks = map().hasLinks();
    }

    Router router() {
        return walker.search();
    }

    /** A router to which these cells are walls. They are read once for each version. */
    @SuppressWarnings("ReferenceEquality")
    Router around(CellSet walls, long version) {
        Router router = walled.get();
        if (router != wallsRaisedOn || walls != wallsRaised || version != wallsVersion) {
            router.map().walls().set(walls);
            wallsRaisedOn = router;
            wallsRaised = walls;
            wallsVersion = version;
        }
        return router;
    }

    public LiveMap map() {
        return walker.map();
    }

    /** The square of the distance between two cells, as the crow flies. */
    long apart(int one, int other) {
        return walker.plane().apart(one, other);
    }

    /** The cost of a cheapest route between two cells, or a limit if that is less. It shares work while the end stays. */
    long distance(int from, int to, long limit) {
        DistanceField field = router().field();
        field.aim(end.only(to), true, DistanceField.EVERYWHERE);
        return Math.min(limit, field.distance(from, limit));
    }

    /** Whether a one-way fence keeps a legal move from being undone. */
    boolean isLedge(int from, int to) {
        return walker.isFenced(to, from) && walker.moveCost(to, from) >= Rules.NEVER;
    }

    /** Its lister of steps, which every caller shares. */
    Space space() {
        return router().edges();
    }

    public int size() {
        return map().size();
    }

    /** The cost of the cheapest move or link between two cells, or {@link Rules#NEVER}. */
    long cost(int from, int to) {
        long cost = walker.moveCost(from, to);
        if (hasLinks && map().isSpecial(from)) {
            Space space = space();
            for (int edge = space.outOf(from) - 1; edge >= 0; edge--) {
                cost = space.cell(edge) == to ? Math.min(cost, space.cost(edge)) : cost;
            }
        }
        return cost;
    }

    /** The link that a legal step takes, if it takes one. */
    @Nullable
    Link link(int from, int to) {
        if (!hasLinks || !map().isSpecial(from)) {
            return null;
        }
        oneMove.clear();
        oneMove.add(from);
        space().append(to, oneMove);
        return oneMove.link(1);
    }
}
