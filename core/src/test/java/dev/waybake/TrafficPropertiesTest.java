package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Traffic on seeded random maps. */
class TrafficPropertiesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 80);

    @Test
    void noStepOverlapsSwapsOrCrossesAndASavedGameGoesOnAlike() {
        for (int seed = -SEEDS; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomWorlds.map(seed, random, 24);
            boolean squares = !map.info().grid().isHexagonal();
            Profile[] profiles = {
                RandomWorlds.profile(seed, random, map),
                Profile.named("ogre").withSize(squares ? random.nextInt(2, 4) : 1),
                Profile.named("rook").withMoves(squares ? Moves.FOUR : Moves.EIGHT)
            };
            World world = seed % 4 == 0 ? new World(RouteTables.bake(map, profiles)) : World.of(map, profiles);
            TrafficRun run = new TrafficRun(world, "seed " + seed);
            for (int tries = random.nextInt(1 + map.width() * map.height()); tries > 0; tries--) {
                Spot spot = RandomMaps.spot(random, map);
                String profile = profiles[Math.max(0, random.nextInt(-2, 3))].name();
                if (run.fits(spot, profile)) {
                    run.add(spot, profile);
                }
            }
            List<RandomEdit.Kind> mix = RandomWorlds.mix(seed, random);
            Traffic twin = new Traffic(world);
            for (int step = 0; step < 60 && !run.units().isEmpty(); step++) {
                if (step % 10 == 0) {
                    twin.restore(run.traffic.save());
                }
                if (random.nextInt(8) == 0) {
                    run.edit(RandomEdit.of(random, map, mix));
                }
                for (int orders = step == 0 ? run.units().size() : 2;
                        orders > 0 && !run.units().isEmpty();
                        orders--) {
                    Consumer<Traffic> order = order(random, run);
                    order.accept(run.traffic);
                    order.accept(twin);
                }
                run.step();
                twin.step();
                for (int unit : run.units()) {
                    assertEquals(run.at(unit), new Spot(twin.x(unit), twin.y(unit)), "seed " + seed);
                    assertEquals(run.traffic.progress(unit), twin.progress(unit), "seed " + seed);
                }
            }
        }
    }

    private static Consumer<Traffic> order(SplittableRandom random, TrafficRun run) {
        int unit = RandomMaps.pick(random, run.units());
        Spot spot = RandomMaps.spot(random, run.world.map());
        Spot other = run.at(run.units().get(0));
        double speed = random.nextDouble(0.1, 1);
        boolean fits = run.fits(spot, run.referenceOf(unit).profile().name());
        return switch (random.nextInt(16)) {
            case 0 -> traffic -> traffic.hold(unit);
            case 1 -> traffic -> traffic.remove(unit);
            case 2, 3 -> traffic -> traffic.setSpeed(unit, speed);
            case 4 -> fits ? traffic -> traffic.put(unit, spot.x(), spot.y()) : traffic -> {};
            case 5, 6, 7 -> traffic -> traffic.send(unit, other.x(), other.y());
            default -> traffic -> traffic.send(unit, spot.x(), spot.y());
        };
    }

    @Test
    void aLoneUnitWalksACheapestRouteThroughEdits() {
        for (int seed = -3 * SEEDS; seed < 3 * SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomWorlds.map(seed, random, 30);
            TrafficRun run = new TrafficRun(World.of(map, RandomWorlds.profile(seed, random, map)), "seed " + seed);
            Reference reference = run.reference("default");
            if (reference.standable().isEmpty()) {
                continue;
            }
            Spot goal = RandomMaps.pick(random, reference.standable());
            run.traffic.send(run.add(RandomMaps.pick(random, reference.standable()), "default"), goal.x(), goal.y());
            List<RandomEdit.Kind> mix = RandomWorlds.mix(seed, random);
            Field toGo = reference.to(goal.x(), goal.y());
            for (int step = 0; run.traffic.progress(0) == Progress.MOVING || step < 6; step++) {
                if (step == 2 || step == 5) {
                    run.edit(RandomEdit.of(random, map, mix));
                    toGo = reference.to(goal.x(), goal.y());
                }
                Spot from = run.at(0);
                run.step();
                Spot to = run.at(0);
                assertEquals(
                        toGo.at(from) == Reference.NONE,
                        run.traffic.progress(0) == Progress.UNREACHABLE,
                        "seed " + seed);
                if (!from.equals(to)) {
                    double cost = Math.min(
                            reference.moveCost(from.x(), from.y(), to.x(), to.y()),
                            reference.linkCost(from.x(), from.y(), to.x(), to.y()));
                    assertEquals(toGo.at(from), cost + toGo.at(to), 1e-3, "seed " + seed);
                }
                assertTrue(step < 900, "seed " + seed);
            }
            assertTrue(goal.equals(run.at(0)) || toGo.at(run.at(0)) == Reference.NONE, "seed " + seed);
        }
    }

    @Test
    void aPartyGathersOnTopOfALedgeWithoutSpillingOver() {
        TrafficRun run = TrafficRun.on(".........\n".repeat(7));
        for (int x = 0; x < 9; x++) {
            run.edit(fencing(new Fence(x, 4, CellSide.NORTH).asOneWay()));
            run.trip(x, 0, 4, 3);
        }
        run.finish(100);
        assertTrue(
                run.spots().stream().allMatch(cell -> cell.y() <= 3 && Math.abs(cell.x() - 4) <= 2),
                run.spots()::toString);
    }

    @Test
    void aFleetThatIsRestoredAmongNewFencesGoesRoundThem() {
        TrafficRun run = TrafficRun.on(".....\n.....");
        run.trip(0, 0, 4, 0);
        run.step();
        byte[] saved = run.traffic.save();
        run.edit(fencing(new Fence(2, 0, CellSide.EAST)));
        run.traffic.restore(saved);
        run.finish(9);
        assertEquals(List.of(new Spot(4, 0)), run.spots());
    }

    private static RandomEdit fencing(Fence fence) {
        Spot cell = new Spot(fence.x(), fence.y());
        return new RandomEdit(RandomEdit.Kind.FENCE, cell, cell, 0, fence);
    }

    @Test
    void bodiesOfThreeSizesAllArriveOnAFieldWithPillars() {
        for (int seed = 0; seed < SEEDS / 2; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap.Builder map = GridMap.builder(32, 32).fill(0, 0, 32, 32, Terrain.GROUND);
            for (int pillar = 0; pillar < 4; pillar++) {
                map.fill(7 + pillar % 2 * 14, 7 + pillar / 2 * 14, 4, 4, Terrain.WALL);
            }
            Profile small = Profile.DEFAULT.withMoves(seed % 2 == 0 ? Moves.FOUR : Moves.EIGHT);
            Profile[] profiles = {
                small,
                Profile.named("ogre").withMoves(small.moves()).withSize(2),
                Profile.named("giant").withMoves(small.moves()).withSize(3)
            };
            World world = World.of(map.build(), profiles);
            TrafficRun run = new TrafficRun(world, "seed " + seed);
            TrafficRun goals = new TrafficRun(world, "goals");
            while (run.traffic.added() < 30) {
                String profile = profiles[run.traffic.added() % 3].name();
                Spot start = RandomMaps.spot(random, world.map());
                Spot goal = RandomMaps.spot(random, world.map());
                if (run.fits(start, profile) && goals.fits(goal, profile)) {
                    goals.add(goal, profile);
                    run.traffic.send(run.add(start, profile), goal.x(), goal.y());
                }
            }
            run.finish(1000);
            assertEquals(goals.spots(), run.spots(), "seed " + seed);
        }
    }

    @Test
    void unitsThatFillAFifthOfTheGroundAllArrive() {
        for (int seed = -SEEDS; seed < SEEDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap map = RandomMaps.walls(random, 24, 24);
            Profile profile = Profile.DEFAULT.withMoves(seed % 2 == 0 ? Moves.FOUR : Moves.EIGHT);
            if (seed < 0) {
                Grid grid = seed % 2 == 0 ? Grid.SQUARE : RandomMaps.pick(random, List.of(Grid.values()));
                map = RandomMaps.withFences(random, map.toBuilder().grid(grid).build(), true);
                profile = grid.isHexagonal() || seed % 2 == 0 ? profile.withPay(Pay.ENTER) : profile.withDiagonal(1);
            }
            TrafficRun run = new TrafficRun(World.of(map, profile), "seed " + seed);
            Reference reference = run.reference("default");
            Spot any = RandomMaps.pick(random, reference.standable());
            Field joined = reference.from(any.x(), any.y());
            Field back = reference.to(any.x(), any.y());
            List<Spot> cells = new ArrayList<>(reference.standable());
            cells.removeIf(cell -> joined.at(cell) + back.at(cell) == Reference.NONE);
            Collections.shuffle(cells, new Random(seed));
            int count = cells.size() / 5;
            List<Spot> goals = cells.subList(count / 2, count / 2 + count);
            for (int i = 0; i < count; i++) {
                run.trip(
                        cells.get(i).x(),
                        cells.get(i).y(),
                        goals.get(i).x(),
                        goals.get(i).y());
            }
            run.finish(1000);
            assertEquals(goals, run.spots(), "seed " + seed);
        }
    }
}
