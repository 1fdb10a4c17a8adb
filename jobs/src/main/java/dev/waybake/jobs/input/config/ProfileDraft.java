package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Corners;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.util.List;

/**
 * A profile whose links have yet to be checked against a map.
 *
 * @param rules all but the links
 * @param links the links, with their places
 */
record ProfileDraft(Profile rules, List<PlacedLink> links) implements Serializable {
    Profile on(MapInfo map) {
        return rules.withLinks(
                links.stream().flatMap(link -> link.on(map).stream()).toList());
    }

    static Moves moves(String word, String what) {
        return switch (Words.key(word)) {
            case "4", "four" -> Moves.FOUR;
            case "8", "eight" -> Moves.EIGHT;
            case "knight" -> Moves.KNIGHT;
            default ->
                throw new BadInputException(what + " is " + Words.quote(word)
                        + "; give 4, 8 or knight, or in a config a list such as [{dx: 2, dy: 0, length: 2.5}]");
        };
    }

    static Corners corners(String word, String what) {
        for (Corners rule : Corners.values()) {
            if (rule.name().equalsIgnoreCase(word.strip())) {
                return rule;
            }
        }
        throw new BadInputException(what + " is " + Words.quote(word) + "; give never, one or always");
    }
}
