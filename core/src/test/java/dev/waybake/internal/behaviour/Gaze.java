package dev.waybake.internal.behaviour;

import dev.waybake.Watcher;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A target, with what it sees and what lies behind it read from the definitions by brute force. */
record Gaze(Spot at, double facingX, double facingY, double radius, double degrees) {
    private static final double TIE = 1e-9;

    static Gaze random(SplittableRandom random, Spot at) {
        int reach = random.nextBoolean() ? 1 : 4;
        int facingX = random.nextInt(-reach, reach + 1);
        int facingY = facingX == 0 ? RandomMaps.pick(random, List.of(-1, 1)) : random.nextInt(-reach, reach + 1);
        double degrees = RandomMaps.pick(random, List.of(120.0, 120.0, 120.0, 90.0, 180.0, 0.0, 45.0, 200.0, 360.0));
        return new Gaze(at, facingX, facingY, random.nextInt(20) / 2.0, degrees);
    }

    /** Whether the line between two centres meets no side, ends included, of a cell or fence that blocks sight. */
    static boolean inSight(Scene scene, Spot a, Spot b) {
        double[] line = scene.offset(a, b);
        double halfSide = scene.isHexagonal() ? Math.sqrt(1 / 12.0) : 0.5;
        for (int y = Math.min(a.y(), b.y()) - 1; y <= Math.max(a.y(), b.y()) + 1; y++) {
            for (int x = Math.min(a.x(), b.x()) - 1; x <= Math.max(a.x(), b.x()) + 1; x++) {
                Spot cell = new Spot(x, y);
                double[] centre = scene.offset(a, cell);
                if (distanceToLine(centre[0], centre[1], line) > 1) {
                    continue;
                }
                for (Spot next : scene.neighbours(cell)) {
                    double[] out = scene.offset(cell, next);
                    double[] middle = {centre[0] + out[0] / 2, centre[1] + out[1] / 2};
                    if ((scene.blocksSight(cell) || scene.map().isScreened(x, y, next.x(), next.y()))
                            && meets(line, middle, new double[] {-out[1] * halfSide, out[0] * halfSide})) {
                        return false;
                    }
                }
            }
        }
        return !scene.blocksSight(a);
    }

    /** Whether a cell is ground next to another, with no wall, fence or corner of one on the way to it. */
    static boolean touches(Scene scene, Spot cell, Spot target) {
        int apart = Math.abs(cell.x() - target.x()) > 1 ? 0 : scene.apart(cell, target);
        return (apart == 1
                        || (apart == 2
                                && !scene.isWall(new Spot(cell.x(), target.y()))
                                && !scene.isWall(new Spot(target.x(), cell.y()))))
                && !scene.isWall(cell)
                && !scene.ways(cell, target).contains(false);
    }

    Watcher watcher() {
        return new Watcher()
                .at(at.x(), at.y())
                .facing(facingX, facingY)
                .radius(radius)
                .fieldOfView(degrees);
    }

    boolean sees(Scene scene, Spot cell) {
        double[] way = scene.offset(at, cell);
        double angle = Math.abs(Math.atan2(way[0] * facingY - way[1] * facingX, ahead(scene, cell)));
        return !cell.equals(at)
                && scene.apart(at, cell) <= radius * radius
                && Math.toDegrees(angle) <= degrees / 2 + TIE
                && inSight(scene, at, cell);
    }

    List<Spot> watched(Scene scene) {
        List<Spot> cells = new ArrayList<>();
        int reach = (int) (1.2 * radius) + 1;
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                if (sees(scene, at.plus(dx, dy))) {
                    cells.add(at.plus(dx, dy));
                }
            }
        }
        return cells;
    }

    boolean isBehind(Scene scene, Spot cell) {
        return touches(scene, cell, at) && ahead(scene, cell) < -TIE;
    }

    /** The cells from the right hand (1) or the left hand (-1) to the first wall or fence. */
    List<Spot> handLine(Scene scene, int hand) {
        List<Spot> line = new ArrayList<>();
        double longer = Math.max(Math.abs(facingX), Math.abs(facingY));
        Spot last = at;
        for (int k = 1; ; k++) {
            Spot cell = scene.isHexagonal()
                    ? nearestInRing(scene, hand, k)
                    : at.plus(nearest(k * hand * -facingY / longer), nearest(k * hand * facingX / longer));
            if (scene.isWall(cell) || !scene.ways(last, cell).contains(true)) {
                return line;
            }
            line.add(cell);
            last = cell;
        }
    }

    /** Of the hexagons so many steps away on that hand, the nearest to the true line; of two, the one ahead. */
    private Spot nearestInRing(Scene scene, int hand, int steps) {
        return IntStream.range(0, (2 * steps + 1) * (2 * steps + 1))
                .mapToObj(i -> at.plus(i % (2 * steps + 1) - steps, i / (2 * steps + 1) - steps))
                .filter(cell -> scene.map().info().grid().steps(at.x(), at.y(), cell.x(), cell.y()) == steps)
                .filter(cell -> hand * (scene.offset(at, cell)[1] * facingX - scene.offset(at, cell)[0] * facingY) > 0)
                .min(Comparator.comparingDouble(cell -> Math.abs(ahead(scene, cell) - TIE)))
                .orElseThrow();
    }

    private double ahead(Scene scene, Spot cell) {
        double[] way = scene.offset(at, cell);
        return way[0] * facingX + way[1] * facingY;
    }

    private static int nearest(double value) {
        return (int) (Math.signum(value) * Math.floor(Math.abs(value) + 0.5));
    }

    /** Whether the line from 0,0 touches the side that reaches so far either way from its middle. */
    private static boolean meets(double[] line, double[] middle, double[] half) {
        double[] one = {middle[0] + half[0], middle[1] + half[1]};
        double[] other = {middle[0] - half[0], middle[1] - half[1]};
        double[] back = {middle[0] - line[0], middle[1] - line[1]};
        return (cross(line, one) * cross(line, other) < -TIE && cross(half, middle) * cross(half, back) < -TIE)
                || Math.min(distanceToLine(one[0], one[1], line), distanceToLine(other[0], other[1], line)) < TIE;
    }

    private static double distanceToLine(double x, double y, double[] line) {
        double share = Math.max(
                0, Math.min(1, (x * line[0] + y * line[1]) / Math.max(1e-3, line[0] * line[0] + line[1] * line[1])));
        return Math.hypot(x - share * line[0], y - share * line[1]);
    }

    private static double cross(double[] a, double[] b) {
        return a[0] * b[1] - a[1] * b[0];
    }
}
