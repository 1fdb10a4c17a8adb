package dev.waybake.example;

import dev.waybake.Progress;
import dev.waybake.Traffic;
import dev.waybake.World;
import java.util.ArrayList;
import java.util.List;

/** People who go to and fro between home and work, as {@link Traffic}, so that they make way for each other. */
final class Villagers {
    private static final float STEPS_PER_SECOND = 4;

    private final Traffic traffic;
    private final List<Villager> all = new ArrayList<>();
    private final List<Walker> bodies = new ArrayList<>();
    private float untilStep;

    private static final class Villager {
        final int[] xs;
        final int[] ys;
        int bound;

        Villager(int homeX, int homeY, int workX, int workY) {
            xs = new int[] {homeX, workX};
            ys = new int[] {homeY, workY};
        }
    }

    Villagers(World world) {
        traffic = new Traffic(world);
    }

    /** Units are numbered in the order in which they are added, and so are these lists. */
    void add(int homeX, int homeY, int workX, int workY) {
        traffic.add(homeX, homeY);
        all.add(new Villager(homeX, homeY, workX, workY));
        bodies.add(new Walker(homeX, homeY, STEPS_PER_SECOND));
    }

    /** Traffic steps at a fixed rate, and the bodies glide between its cells. */
    void update(float delta) {
        bodies.forEach(body -> body.advance(delta));
        untilStep -= delta;
        if (untilStep > 0) {
            return;
        }
        untilStep = Math.max(0, untilStep + 1 / STEPS_PER_SECOND);
        for (int unit = 0; unit < all.size(); unit++) {
            Villager villager = all.get(unit);
            if (traffic.progress(unit) == Progress.ARRIVED) {
                villager.bound = 1 - villager.bound;
                traffic.send(unit, villager.xs[villager.bound], villager.ys[villager.bound]);
            }
        }
        traffic.step();
        for (int unit = 0; unit < all.size(); unit++) {
            bodies.get(unit).stepTo(traffic.x(unit), traffic.y(unit), 1);
        }
    }

    boolean isAt(int x, int y) {
        return traffic.unitAt(x, y) != Traffic.NOBODY;
    }

    List<Walker> bodies() {
        return bodies;
    }
}
