package dev.waybake.jobs.input.lists;

import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;

/**
 * A link as a user wrote it, before the map is known.
 *
 * @param link the way there
 * @param twoWay whether there is also a way back
 * @param place the file and line, for messages
 */
public record PlacedLink(Link link, boolean twoWay, String place) implements Serializable {
    /** A link between the cells x1, y1, x2, y2; a cost that gets rounded is noted. */
    public static PlacedLink of(int[] ends, double cost, boolean twoWay, String place, Consumer<String> notes) {
        Link link = Words.at(place, () -> new Link(ends[0], ends[1], ends[2], ends[3], cost));
        if (Costs.isRounded(cost)) {
            notes.accept(TerrainWords.rounded("The link at " + place, cost));
        }
        return new PlacedLink(link, twoWay, place);
    }

    /** Its one or two directions, once both ends are known to be on the map. */
    public List<Link> on(MapInfo map) {
        Words.checkAt(place, () -> map.checkLink(link));
        return directions();
    }

    /** Its one or two directions. */
    public List<Link> directions() {
        return twoWay ? List.of(link, link.reversed()) : List.of(link);
    }
}
