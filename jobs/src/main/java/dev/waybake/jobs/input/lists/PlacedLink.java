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
 * @param link the way there, with each end in the coordinates of its area
 * @param fromArea the area where it is entered, or empty
 * @param toArea the area where it is left, or empty
 * @param twoWay whether there is also a way back
 * @param place the file and line, for messages
 */
public record PlacedLink(Link link, String fromArea, String toArea, boolean twoWay, String place)
        implements Serializable {
    /** A link between two cells; a cost that gets rounded is noted. */
    public static PlacedLink of(
            WrittenCell from,
            WrittenCell to,
            double cost,
            String tag,
            boolean twoWay,
            String place,
            Consumer<String> notes) {
        Link link = Words.at(place, () -> new Link(from.x(), from.y(), to.x(), to.y(), cost, tag));
        if (Costs.isRounded(cost)) {
            notes.accept(TerrainWords.rounded("The link at " + place, cost));
        }
        return new PlacedLink(link, from.area(), to.area(), twoWay, place);
    }

    /** Its one or two directions, once both ends are known to be on the map. */
    public List<Link> on(MapInfo map) {
        return Words.at(place, () -> {
            GivenCell from = new WrittenCell(fromArea, link.fromX(), link.fromY()).on(map);
            GivenCell to = new WrittenCell(toArea, link.toX(), link.toY()).on(map);
            Link there = new Link(from.x(), from.y(), to.x(), to.y(), link.cost(), link.tag());
            map.checkLink(there);
            return twoWay ? List.of(there, there.reversed()) : List.of(there);
        });
    }
}
