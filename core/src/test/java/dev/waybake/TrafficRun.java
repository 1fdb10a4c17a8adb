package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.Reference;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Traffic whose every step is held against a {@link Reference}. */
final class TrafficRun {
    final World world;
    final Traffic traffic;

    private final Map<String, Reference> references = new HashMap<>();
    private final List<Reference> maps = new ArrayList<>();
    private final String what;

    TrafficRun(World world, String what) {
        this.world = world;
        this.what = what;
        traffic = new Traffic(world);
        world.options().profiles().forEach(one -> references.put(one.name(), new Reference(world.map(), one)));
    }

    static TrafficRun on(String drawing, Profile... profiles) {
        return new TrafficRun(World.of(GridMap.drawn(drawing), profiles), drawing);
    }

    Reference reference(String profile) {
        return references.get(profile);
    }

    Reference referenceOf(int unit) {
        return maps.get(unit);
    }

    int add(int x, int y) {
        return add(new Spot(x, y), "default");
    }

    int add(Spot spot, String profile) {
        int unit = traffic.add(spot.x(), spot.y(), profile);
        maps.add(reference(profile));
        return unit;
    }

    /** Adds a unit of the default profile and sends it. */
    int trip(int x, int y, int goalX, int goalY) {
        int unit = add(x, y);
        traffic.send(unit, goalX, goalY);
        return unit;
    }

    boolean fits(Spot spot, String profile) {
        return reference(profile).canStand(spot.x(), spot.y())
                && body(spot, reference(profile)).stream()
                        .allMatch(cell -> traffic.unitAt(cell.x(), cell.y()) == Traffic.NOBODY);
    }

    void edit(RandomEdit edit) {
        edit.applyTo(world);
        references.values().forEach(edit::applyTo);
    }

    Spot at(int unit) {
        return new Spot(traffic.x(unit), traffic.y(unit));
    }

    List<Integer> units() {
        return IntStream.range(0, traffic.added()).filter(traffic::has).boxed().toList();
    }

    List<Spot> spots() {
        return units().stream().map(this::at).toList();
    }

    /** Steps until no unit is on its way, and returns how many steps that took. */
    int finish(int most) {
        for (int steps = 0; ; steps++) {
            List<Integer> away = units().stream()
                    .filter(unit ->
                            traffic.progress(unit) == Progress.MOVING || traffic.progress(unit) == Progress.STUCK)
                    .toList();
            if (away.isEmpty()) {
                return steps;
            }
            assertTrue(
                    steps < most,
                    () -> what + ": still on their way: " + away + " at "
                            + away.stream().map(this::at).toList());
            step();
        }
    }

    void step() {
        Map<Integer, Spot> before = new HashMap<>();
        Map<Spot, Integer> stood = new HashMap<>();
        for (int unit : units()) {
            before.put(unit, at(unit));
            body(at(unit), maps.get(unit)).forEach(cell -> stood.put(cell, unit));
        }
        traffic.step();
        Map<Spot, Integer> stands = new HashMap<>();
        Set<List<Integer>> entered = new HashSet<>();
        Map<Spot, Integer> crossings = new HashMap<>();
        for (int unit : units()) {
            Spot from = before.get(unit);
            Spot to = at(unit);
            assertLegal(unit, from, to);
            int dx = to.x() - from.x();
            int dy = to.y() - from.y();
            for (Spot cell : body(to, maps.get(unit))) {
                assertNull(stands.put(cell, unit), () -> what + ": overlap at " + cell);
                assertEquals(unit, traffic.unitAt(cell.x(), cell.y()), what);
                int other = stood.getOrDefault(cell, unit);
                if (other != unit) {
                    entered.add(List.of(unit, other));
                    assertFalse(entered.contains(List.of(other, unit)), () -> what + ": swap at " + cell);
                }
                if (Math.abs(dx * dy) == 1) {
                    Spot middle = new Spot(2 * cell.x() - dx, 2 * cell.y() - dy);
                    assertNull(crossings.put(middle, unit), () -> what + ": crossing at " + cell);
                }
            }
        }
    }

    private void assertLegal(int unit, Spot from, Spot to) {
        Reference map = maps.get(unit);
        double cost = traffic.link(unit) == null
                ? map.moveCost(from.x(), from.y(), to.x(), to.y())
                : map.linkCost(from.x(), from.y(), to.x(), to.y());
        assertTrue(
                from.equals(to) ? traffic.link(unit) == null : cost < Reference.NONE,
                () -> what + ": unit " + unit + " went from " + from + " to " + to);
    }

    private static List<Spot> body(Spot anchor, Reference map) {
        int size = map.profile().size();
        if (size == 1) {
            return Collections.singletonList(anchor);
        }
        return IntStream.range(0, size * size)
                .mapToObj(i -> anchor.plus(i % size, i / size))
                .toList();
    }
}
