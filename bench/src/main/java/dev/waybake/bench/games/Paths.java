package dev.waybake.bench.games;

import dev.waybake.map.Terrain;
import java.lang.reflect.Proxy;
import java.util.function.BiConsumer;

/**
 * What the games ask of a pathfinder. A cell is a {@link PlainGrid}'s number for it, and a profile its place in the list.
 * Each query answers with a cost, infinite if there is no route.
 */
public interface Paths {
    /** The cells that a pawn has still to walk. */
    final class Walk {
        private int[] cells = new int[64];
        private int length;
        private int done;

        void begin(int count) {
            cells = count > cells.length ? new int[2 * count] : cells;
            length = count;
            done = 0;
        }

        void set(int index, int cell) {
            cells[index] = cell;
        }

        boolean isOver() {
            return done + 1 >= length;
        }

        int next() {
            return cells[++done];
        }
    }

    void set(int left, int top, int side, Terrain kind);

    double route(int profile, int from, int goal, Walk out);

    double nearest(int profile, int from, Things goals, Walk out);

    double chase(int profile, int from, int target, double range, Walk out);

    double flee(int profile, int from, int budget, int threat, Walk out);

    /** The first move toward the one exit of the map, for the first profile; it goes in {@code out[0]}. */
    double step(int from, int exit, int[] out);

    /** 1 if every gate would still reach the exit with this square as a wall, and else 0. */
    double staysOpen(int[] gates, int exit, int left, int top, int side);

    /** Plays by the first, and puts every so many queries to both, for a judge of their costs. */
    static Paths checked(Paths first, Paths second, int every, BiConsumer<Double, Double> judge) {
        int[] asked = {0};
        return (Paths) Proxy.newProxyInstance(
                Paths.class.getClassLoader(), new Class<?>[] {Paths.class}, (proxy, method, arguments) -> {
                    boolean both = method.getReturnType() == void.class || asked[0]++ % every == 0;
                    Object theirs = both ? method.invoke(second, arguments) : null;
                    Object ours = method.invoke(first, arguments);
                    if (theirs != null) {
                        judge.accept((Double) ours, (Double) theirs);
                    }
                    return ours;
                });
    }
}
