package dev.waybake.internal.behaviour;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.Behaviours;
import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.Crowd;
import dev.waybake.MoveRange;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Queries;
import dev.waybake.Roaming;
import dev.waybake.Route;
import dev.waybake.Side;
import dev.waybake.SmoothRoute;
import dev.waybake.Turns;
import dev.waybake.Watcher;
import dev.waybake.testing.Allocations;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Scratch is reused: warm calls allocate nothing, and nothing that they leave behind changes an answer. */
final class ScratchTest {
    @Test
    void warmCallsAllocateNothing() {
        Scene.forEachRandom(1, (scene, random, what) -> {
            // Live sectors are otherwise built a few in each run, and they are no scratch.
            scene.nav().world().prepare();
            Script script = new Script(scene, scene.nav(), scene.end(random), scene.end(random));
            assertEquals(0, Allocations.onceWarm(script::run), what);
        });
    }

    @Test
    void aFreshNavigatorGivesTheSameCellsAsAUsedOne() {
        Scene.forEachRandom(1, (scene, random, what) -> {
            Spot npc = scene.end(random);
            Spot player = scene.end(random);
            Script used = new Script(scene, scene.nav(), npc, player);
            new Script(scene, scene.nav(), player, npc).run();
            used.run();
            Script fresh = new Script(scene, scene.nav().world().navigator(), npc, player);
            assertEquals(fresh.answers(), used.answers(), what);
        });
    }

    /** Every call, once. */
    private static final class Script {
        private final Route[] routes = new Route[18];
        private final Cells cells = new Cells();
        private final NextStep step = new NextStep();
        private final SmoothRoute smooth = new SmoothRoute();
        private final double[] table = new double[4];
        private final Turns turns = new Turns();
        private final MoveRange range;
        private final Blockers blockers;
        private final Navigator nav;
        private final Behaviours npc;
        private final Queries queries;
        private final Crowd crowd;
        private final Spot from;
        private final Watcher target;
        private final Cells both;
        private final Cells threat;
        private final Roaming roaming;
        private final String other;
        private final boolean leaps;

        Script(Scene scene, Navigator nav, Spot from, Spot player) {
            this.nav = nav;
            this.from = from;
            leaps = !scene.isHexagonal();
            boolean shared = nav.equals(scene.nav());
            npc = shared ? scene.behaviours() : new Behaviours(nav);
            queries = shared ? scene.queries() : new Queries(nav);
            crowd = new Crowd(nav, 50);
            range = new MoveRange(nav);
            blockers = new Blockers().add(from.x(), from.y(), 2, 1).add(player.x(), player.y());
            target = new Watcher().at(player.x(), player.y()).facing(2, 1).radius(4);
            both = Scene.cells(List.of(from, player));
            threat = Scene.cells(List.of(player));
            roaming = new Roaming().near(player.x(), player.y(), 5).hopping(leaps);
            other = scene.other().profile();
            Arrays.setAll(routes, i -> new Route());
        }

        List<List<Spot>> answers() {
            run();
            return List.of(routes).stream().map(RouteChecks::cells).toList();
        }

        void run() {
            int x = from.x();
            int y = from.y();
            npc.pincer(both, target, routes);
            nav.route(target.x(), target.y(), x, y, routes[2]);
            npc.intercept(x, y, 1, routes[2], "default", 1, routes[3]);
            npc.ambush(x, y, 2, target, routes[2], "default", 1, routes[4]);
            npc.chase(x, y, target.x(), target.y(), 2, routes[5]);
            npc.chaseIntoSight(x, y, target.x(), target.y(), 3, routes[6]);
            npc.watched(target, cells);
            npc.flank(x, y, target, Side.LEFT, routes[7]);
            npc.flee(x, y, 9, threat, routes[8]);
            npc.flee(x, y, 9, threat, other, routes[9]);
            npc.wander(x, y, 30, 1, roaming, routes[10]);
            if (leaps) {
                npc.weave(x, y, target.x(), target.y(), routes[11]);
            }
            crowd.target(target.x(), target.y(), 1).nextStep(x, y, step);
            queries.nearestStandable(x, y, cells);
            queries.routeToClosest(x, y, target.x(), target.y(), routes[12]);
            queries.routeToNearest(x, y, threat, routes[13]);
            queries.distances(both, both, table);
            queries.smooth(routes[2], smooth);
            npc.evade(x, y, threat, blockers, routes[14]);
            npc.flank(x, y, target, Side.RIGHT, blockers, routes[15]);
            queries.smooth(routes[15], smooth);
            npc.chase(x, y, target.x(), target.y(), 1, blockers, routes[16]);
            queries.straighten(routes[16]);
            queries.turns(routes[16], 3, turns);
            range.fill(x, y, 9, blockers);
            range.route(x + 1, y + 1, routes[17]);
        }
    }
}
