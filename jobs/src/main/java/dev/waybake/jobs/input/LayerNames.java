package dev.waybake.jobs.input;

import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a layer, class or value says about walls, and which layers {@code --layer} names. */
public final class LayerNames {
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> COLLISION = words("collision collisions collide collides collider colliders "
            + "collidable collidables blocked blocking blockers solid solids obstacle obstacles impassable unwalkable "
            + "collisionlayer");
    private static final Set<String> WALLS = words("wall walls");
    private static final Set<String> WALKABLE = words("walkable passable navigable");
    private static final Set<String> NEGATIONS = words("no non not without");

    private LayerNames() {}

    /** The words of a list with spaces between. */
    public static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }

    /** Whether the name says that this stops movement: Collision, solid_tiles, NonWalkable. */
    public static boolean meansCollision(String name) {
        return mentions(name, NEGATIONS) ? mentions(name, WALKABLE) : mentions(name, COLLISION);
    }

    /** Whether the name speaks of walls, which may be only their pictures. */
    public static boolean meansWalls(String name) {
        return mentions(name, WALLS) && !mentions(name, NEGATIONS);
    }

    /** Whether the name says that this is where one can walk. */
    public static boolean meansWalkable(String name) {
        return mentions(name, WALKABLE) && !mentions(name, NEGATIONS);
    }

    /** Whether any word of the name is one of these. */
    public static boolean mentions(String name, Set<String> words) {
        return !Collections.disjoint(
                words,
                Arrays.stream(WORD_BREAK.split(name))
                        .map(word -> word.toLowerCase(Locale.ROOT))
                        .toList());
    }

    /** The paths that the option names: each of its names is a layer or a group, with or without the groups above. */
    public static List<String> named(String option, List<String> paths, MapImport job) {
        List<String> whole = matches(option, paths, job);
        if (!whole.isEmpty()) {
            return whole;
        }
        List<String> all = new ArrayList<>();
        for (String name : option.split(",", -1)) {
            List<String> found = matches(name, paths, job);
            if (found.isEmpty()) {
                throw job.refuse("--layer " + Words.quote(name) + " is none of the layers that can hold walls: "
                        + quoted(paths));
            }
            all.addAll(found);
        }
        return all;
    }

    /** The refusal of a file in which several layers might hold the walls. */
    public static BadInputException ambiguous(List<String> candidates, MapImport job) {
        return job.refuse("the walls could be in any of the layers " + quoted(candidates)
                + "; pick one, as in --layer \"" + candidates.get(0) + "\", or several with commas between");
    }

    /** Names for a message. */
    public static String quoted(List<String> names) {
        return Words.list(names.stream().map(Words::quote).toList());
    }

    private static List<String> matches(String name, List<String> paths, MapImport job) {
        List<String> exact = paths.stream().filter(name::equals).toList();
        if (!exact.isEmpty()) {
            return exact;
        }
        String wanted = "/" + name.strip().toLowerCase(Locale.ROOT) + "/";
        List<String> found =
                paths.stream().filter(path -> slashed(path).contains(wanted)).toList();
        long places = found.stream()
                .map(path -> slashed(path).substring(0, slashed(path).indexOf(wanted)))
                .distinct()
                .count();
        if (places > 1) {
            throw ambiguous(found, job);
        }
        return found;
    }

    private static String slashed(String path) {
        return "/" + path.toLowerCase(Locale.ROOT) + "/";
    }
}
