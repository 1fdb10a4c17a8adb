package dev.waybake.jobs.input;

import dev.waybake.jobs.input.ImportOptions.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a layer, class or value says about walls, and which layers an option names. */
public final class LayerNames {
    private static final Pattern WORD_BREAK = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> COLLISION = words("collision collisions collide collides collider colliders "
            + "collidable collidables blocked blocking blocker blockers solid solids obstacle obstacles impassable unwalkable "
            + "collisionlayer collisionbox collisionboxes");
    private static final Set<String> WALLS = words("wall walls");
    private static final Set<String> WALKABLE = words("walkable walkability passable passability navigable");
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

    /** Whether a user should hear that a layer of this name gave no walls. */
    public static boolean hintsAtWalls(String name) {
        return meansCollision(name) || meansWalls(name) || meansWalkable(name);
    }

    /** Whether any word of the name is one of these. */
    public static boolean mentions(String name, Set<String> words) {
        return !Collections.disjoint(words, split(name));
    }

    /** The words of a name, in lower case. */
    public static List<String> split(String name) {
        return Arrays.stream(WORD_BREAK.split(name))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The paths that a setting names: each of its names is a layer or a group, with or without the groups above. */
    public static List<String> named(Setting setting, List<String> paths, MapImport job) {
        return named(setting, paths, false, job);
    }

    /** The same; where layers {@code mayLack}, as one option must suit many maps, a name that is missing is only noted. */
    public static List<String> named(Setting setting, List<String> paths, boolean mayLack, MapImport job) {
        String option = job.options().get(setting);
        if (option == null) {
            return List.of();
        }
        List<String> whole = matches(option, paths, job);
        if (!whole.isEmpty()) {
            return whole;
        }
        List<String> all = new ArrayList<>();
        for (String name : option.split(",", -1)) {
            List<String> found = matches(name, paths, job);
            if (found.isEmpty() && mayLack) {
                job.note("There is no layer " + Words.quote(name) + " for " + setting.option());
            } else if (found.isEmpty()) {
                throw job.refuse(setting.option() + " " + Words.quote(name)
                        + " is none of the layers that can hold walls: " + quoted(paths));
            }
            all.addAll(found);
        }
        return all;
    }

    /** Tells the user of layers that look like collision data and were not taken for it. */
    public static void noteUnused(List<String> layers, MapImport job) {
        if (!layers.isEmpty()) {
            job.note("Not used, though they look like collision data: the layers " + quoted(layers)
                    + "; --walls or --floor adds one");
        }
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
            throw job.refuse("several groups have a layer " + Words.quote(name) + "; give one or more of "
                    + quoted(found) + ", with commas between");
        }
        return found;
    }

    private static String slashed(String path) {
        return "/" + path.toLowerCase(Locale.ROOT) + "/";
    }
}
