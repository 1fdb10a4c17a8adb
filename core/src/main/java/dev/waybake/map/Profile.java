package dev.waybake.map;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * One kind of NPC's adjacency. It is immutable: each {@code with} method returns a changed copy.
 *
 * @param name what navigators call it
 * @param moves its set of moves
 * @param customMoves the moves, when {@code moves} is {@link Moves#CUSTOM}
 * @param corners its rule for diagonal steps
 * @param size the side of its square body, anchored at the top-left cell
 * @param besideWalls how much more it pays for ground on which its body touches a wall or the map's edge
 * @param terrain the kinds that it prices differently from the map
 * @param links the links that it has besides the map's
 */
public record Profile(
        String name,
        Moves moves,
        List<Move> customMoves,
        Corners corners,
        int size,
        double besideWalls,
        List<Terrain> terrain,
        List<Link> links)
        implements Serializable {
    /** The largest body. */
    public static final int MAX_SIZE = 64;

    /** The most custom moves in one profile. */
    public static final int MAX_MOVES = 256;

    /** The unnamed profile: 8 moves, no corner cutting, one cell, terrain as drawn. */
    public static final Profile DEFAULT = named("default");

    /** Refuses a blank name, an impossible size or cost, or custom moves that are missing or too many. */
    public Profile {
        if (name.trim().isEmpty()) {
            throw new BadInputException("A profile has a blank name; give it one, such as 'ogre'");
        }
        if (size < 1 || size > MAX_SIZE) {
            throw new BadInputException("Profile '" + name + "' has size " + size + "; give 1 to " + MAX_SIZE);
        }
        if ((moves == Moves.CUSTOM) == customMoves.isEmpty() || customMoves.size() > MAX_MOVES) {
            throw new BadInputException("Profile '" + name + "' has " + customMoves.size() + " custom moves; list 1 to "
                    + MAX_MOVES + ", or choose 4, 8 or knight");
        }
        besideWalls = Costs.ofLink(besideWalls, "For profile '" + name + "', being beside walls") / (double) Costs.ONE;
        customMoves = List.copyOf(customMoves);
        terrain = List.copyOf(terrain);
        links = List.copyOf(links);
    }

    /** A profile with the default rules. */
    public static Profile named(String name) {
        return new Profile(name, Moves.EIGHT, List.of(), Corners.NEVER, 1, 0, List.of(), List.of());
    }

    /** A copy with one of the built-in sets of moves. */
    public Profile withMoves(Moves set) {
        return new Profile(name, set, List.of(), corners, size, besideWalls, terrain, links);
    }

    /** A copy that makes only these jumps. */
    public Profile withMoves(List<Move> jumps) {
        return new Profile(name, Moves.CUSTOM, jumps, corners, size, besideWalls, terrain, links);
    }

    /** A copy with this rule for diagonal steps. */
    public Profile withCorners(Corners rule) {
        return new Profile(name, moves, customMoves, rule, size, besideWalls, terrain, links);
    }

    /** A copy with a body of this many cells a side. */
    public Profile withSize(int side) {
        return new Profile(name, moves, customMoves, corners, side, besideWalls, terrain, links);
    }

    /** A copy that keeps off walls where it can: ground beside one, at a side or a corner, costs this much more. */
    public Profile withBesideWalls(double extra) {
        return new Profile(name, moves, customMoves, corners, size, extra, terrain, links);
    }

    /** A copy for which the named kind of terrain has this cost; infinity makes it a wall. */
    public Profile withTerrain(String kind, double cost) {
        List<Terrain> prices = new ArrayList<>(terrain);
        prices.removeIf(price -> price.name().equalsIgnoreCase(kind));
        prices.add(new Terrain(kind, cost));
        return new Profile(name, moves, customMoves, corners, size, besideWalls, prices, links);
    }

    /** A copy for which the named kind of terrain is a wall. */
    public Profile withWall(String kind) {
        return withTerrain(kind, Double.POSITIVE_INFINITY);
    }

    /** A copy that also has these links. */
    public Profile withLinks(List<Link> more) {
        List<Link> all = new ArrayList<>(links);
        all.addAll(more);
        return new Profile(name, moves, customMoves, corners, size, besideWalls, terrain, all);
    }
}
