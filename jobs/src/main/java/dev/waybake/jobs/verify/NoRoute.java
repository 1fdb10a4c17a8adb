package dev.waybake.jobs.verify;

import dev.waybake.jobs.verify.Islands.Island;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.Locale;

/** Says why a trip has no route. */
public final class NoRoute {
    private NoRoute() {}

    public static String explain(PlainRules rules, Trip trip) {
        return switch (trip.ends(rules)) {
            case OUTSIDE -> outside(rules.map().info(), trip);
            case START_BLOCKED -> blocked(rules, "start", trip.x(), trip.y());
            case GOAL_BLOCKED -> blocked(rules, "goal", trip.goalX(), trip.goalY());
            default -> apart(rules, trip) + smallerBody(rules, trip) + deniedTags(rules, trip);
        };
    }

    private static String outside(MapInfo map, Trip trip) {
        String end = map.contains(trip.x(), trip.y())
                ? "goal " + trip.goalX() + "," + trip.goalY()
                : "start " + trip.x() + "," + trip.y();
        return "The " + end + " is off the map, which runs from " + map.extent() + ".";
    }

    private static String blocked(PlainRules rules, String end, int x, int y) {
        Terrain kind = rules.map().terrainAt(x, y);
        String cell = "The " + end + " " + rules.areas().label(x, y);
        if (kind.equals(Terrain.VOID)) {
            return cell + " lies between areas; give it as AREA:X,Y.";
        }
        if (rules.price(kind) != PlainRules.NEVER) {
            return cell + " is ground, but a body of size " + rules.profile().size()
                    + " has no room there; only a smaller body fits.";
        }
        return kind.equals(Terrain.WALL)
                ? cell + " is a wall."
                : cell + " is '" + kind.name() + "', a wall for profile '"
                        + rules.profile().name() + "'.";
    }

    private static String apart(PlainRules rules, Trip trip) {
        Islands islands = new Islands(rules.map(), rules.profile());
        Island start = islands.at(trip.x(), trip.y());
        Island goal = islands.at(trip.goalX(), trip.goalY());
        return start.equals(goal)
                ? "Both ends are on " + name(start) + ", but its one-way "
                        + (rules.map().hasFences() ? "fences, " : "") + "links or moves do not lead to the goal."
                : "The start is on " + name(start) + " and the goal on " + name(goal) + ", of " + islands.count()
                        + " islands.";
    }

    private static String name(Island island) {
        return String.format(
                Locale.ROOT, "island %d (%,d cell%s)", island.number(), island.cells(), island.cells() == 1 ? "" : "s");
    }

    private static String deniedTags(PlainRules rules, Trip trip) {
        Profile profile = rules.profile();
        return profile.denied().isEmpty()
                        || trip.plainCost(new PlainRules(rules.map(), profile, false, List.of())) == PlainRules.NEVER
                ? ""
                : " Every route takes a link that profile '" + profile.name() + "' is denied: "
                        + String.join(", ", profile.denied()) + ".";
    }

    private static String smallerBody(PlainRules rules, Trip trip) {
        int fits = 0;
        int tooLarge = rules.profile().size();
        while (tooLarge - fits > 1) {
            int size = (fits + tooLarge) / 2;
            if (trip.plainCost(new PlainRules(rules.map(), rules.profile().withSize(size))) == PlainRules.NEVER) {
                tooLarge = size;
            } else {
                fits = size;
            }
        }
        return fits == 0
                ? ""
                : " Only a smaller body fits: size " + fits + " gets through, size "
                        + rules.profile().size() + " does not.";
    }
}
