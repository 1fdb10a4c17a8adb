package dev.waybake.internal.pipeline;

import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Ground;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One profile on one map, as steps carry it.
 *
 * @param blockedEnds the ends of links on which its body cannot stand, which a survey finds
 */
public record ProfileMap(MapPieces pieces, Profile profile, List<Integer> blockedEnds) implements Serializable {
    public MapInfo map() {
        return pieces.info();
    }

    /** A value that is equal for two profiles on one map if they have the same adjacency. */
    public Object adjacencyKey() {
        return List.of(
                IntBuffer.wrap(BakedGround.prices(map(), profile)),
                UsableLinks.declared(map(), profile, profile.denied()),
                moveKey(),
                Bodies.of(profile));
    }

    /** A value that is equal for two profiles if they have the same moves. */
    public Object moveKey() {
        return List.of(profile.moves(), profile.corners(), profile.customMoves(), profile.diagonal(), profile.pay());
    }

    /** About the heap that the adjacency takes beside the map, which has so many open cells. */
    public long adjacencyBytes(long openCells) {
        return Bodies.of(profile).isPlain() ? 0 : openCells;
    }

    /** The ground in a box, which may hang over the map's edge. Outside the box it is undefined. */
    public Ground ground(Box box, Workspace workspace) {
        Box read = box.grown(Bodies.of(profile).sideAround(0)).within(pieces.box());
        BakedGround window = new BakedGround(pieces.window(read, workspace), profile);
        return new Ground() {
            @Override
            public int cost(int x, int y) {
                return window.cost(x - read.left(), y - read.top());
            }

            @Override
            public int stops(int x, int y) {
                return window.stops(x - read.left(), y - read.top());
            }

            @Override
            public boolean hasStops() {
                return window.hasStops();
            }
        };
    }

    /** Whether the body may stand anywhere in a box of the map. It is quick to say no for a blank part. */
    public boolean mayHaveGround(Box box, Workspace workspace) {
        GridMap window = pieces.window(box, workspace);
        int[] prices = BakedGround.prices(map(), profile);
        return IntStream.range(0, prices.length).anyMatch(kind -> prices[kind] != Costs.WALL && window.hasKind(kind));
    }

    public Rules rules() {
        return new Rules(profile, map());
    }

    public UsableLinks links() {
        return linksIn(pieces.box());
    }

    /** Those that have an end in a box. */
    public UsableLinks linksIn(Box box) {
        int left = map().originX();
        int top = map().originY();
        List<Link> links = UsableLinks.declared(map(), profile, profile.denied());
        links.removeIf(link -> !box.contains(Cell.at(link.fromX() - left, link.fromY() - top))
                && !box.contains(Cell.at(link.toX() - left, link.toY() - top)));
        Set<Integer> blocked = new HashSet<>(blockedEnds);
        return new UsableLinks(map(), links, (x, y) -> blocked.contains(Cell.at(x, y)) ? Costs.WALL : Costs.ONE);
    }
}
