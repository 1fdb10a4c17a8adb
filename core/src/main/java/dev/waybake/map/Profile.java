package dev.waybake.map;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One kind of NPC's adjacency. It is immutable: each {@code with} method returns a changed copy.
 *
 * @param name what navigators call it
 * @param moves its set of moves
 * @param customMoves the moves, when {@code moves} is {@link Moves#CUSTOM}
 * @param corners its rule for diagonal steps
 * @param diagonal the length of a diagonal step, from 1 to 2
 * @param pay whose cost a step pays
 * @param size the side of its square body, anchored at the top-left cell
 * @param besideWalls how much more it pays for ground on which its body touches a wall or the map's edge
 * @param terrain the kinds that it prices differently from the map
 * @param links the links that it has besides the map's
 * @param denied the tags of the links that it may not take, in lower case and in order
 */
public record Profile(
        String name,
        Moves moves,
        List<Move> customMoves,
        Corners corners,
        double diagonal,
        Pay pay,
        int size,
        double besideWalls,
        List<Terrain> terrain,
        List<Link> links,
        List<String> denied)
        implements Serializable {
    /** The largest body. */
    public static final int MAX_SIZE = 64;

    /** The most custom moves in one profile. */
    public static final int MAX_MOVES = 256;

    /** The length of a diagonal unless a profile has another. */
    public static final double ROOT_2 = Math.sqrt(2);

    /** The unnamed profile: 8 moves, no corner cutting, one cell, terrain as drawn. */
    public static final Profile DEFAULT = named("default");

    /** Refuses a blank name, an impossible size, length or cost, or custom moves that are missing or too many. */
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
        if (!(diagonal >= 1 && diagonal <= 2)) {
            throw new BadInputException("Profile '" + name + "' has diagonal " + diagonal + "; give 1 to 2");
        }
        diagonal = Math.abs(diagonal - ROOT_2) < 1e-6 ? ROOT_2 : Math.rint(diagonal * Move.FINE) / Move.FINE;
        denied = List.copyOf(denied.stream()
                .map(Link::tagOf)
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .sorted()
                .collect(Collectors.toList()));
        besideWalls = Costs.ofLink(besideWalls, "For profile '" + name + "', being beside walls") / (double) Costs.ONE;
        customMoves = List.copyOf(customMoves);
        terrain = List.copyOf(terrain);
        links = List.copyOf(links);
    }

    /** A profile with the default rules. */
    public static Profile named(String name) {
        return new Profile(
                name, Moves.EIGHT, List.of(), Corners.NEVER, ROOT_2, Pay.MEAN, 1, 0, List.of(), List.of(), List.of());
    }

    /** A copy with one of the built-in sets of moves. */
    public Profile withMoves(Moves set) {
        return new Profile(name, set, List.of(), corners, diagonal, pay, size, besideWalls, terrain, links, denied);
    }

    /** A copy that makes only these jumps. */
    public Profile withMoves(List<Move> jumps) {
        return new Profile(
                name, Moves.CUSTOM, jumps, corners, diagonal, pay, size, besideWalls, terrain, links, denied);
    }

    /** A copy with this rule for diagonal steps. */
    public Profile withCorners(Corners rule) {
        return new Profile(name, moves, customMoves, rule, diagonal, pay, size, besideWalls, terrain, links, denied);
    }

    /** A copy whose diagonal steps have this length, from 1 to 2. */
    public Profile withDiagonal(double length) {
        return new Profile(name, moves, customMoves, corners, length, pay, size, besideWalls, terrain, links, denied);
    }

    /** A copy whose steps pay for these cells. */
    public Profile withPay(Pay rule) {
        return new Profile(
                name, moves, customMoves, corners, diagonal, rule, size, besideWalls, terrain, links, denied);
    }

    /** A copy with a body of this many cells a side. */
    public Profile withSize(int side) {
        return new Profile(name, moves, customMoves, corners, diagonal, pay, side, besideWalls, terrain, links, denied);
    }

    /** A copy that keeps off walls where it can: ground beside one, at a side or a corner, costs this much more. */
    public Profile withBesideWalls(double extra) {
        return new Profile(name, moves, customMoves, corners, diagonal, pay, size, extra, terrain, links, denied);
    }

    /** A copy for which the named kind of terrain has this cost; infinity makes it a wall. */
    public Profile withTerrain(String kind, double cost) {
        List<Terrain> prices = new ArrayList<>(terrain);
        prices.removeIf(price -> price.name().equalsIgnoreCase(kind));
        prices.add(new Terrain(kind, cost));
        return new Profile(name, moves, customMoves, corners, diagonal, pay, size, besideWalls, prices, links, denied);
    }

    /** A copy for which the named kind of terrain is a wall. */
    public Profile withWall(String kind) {
        return withTerrain(kind, Double.POSITIVE_INFINITY);
    }

    /** A copy that also has these links. */
    public Profile withLinks(List<Link> more) {
        List<Link> all = new ArrayList<>(links);
        all.addAll(more);
        return new Profile(name, moves, customMoves, corners, diagonal, pay, size, besideWalls, terrain, all, denied);
    }

    /** A copy that is also denied the links with these tags. */
    public Profile withDenied(String... tags) {
        List<String> all = new ArrayList<>(denied);
        all.addAll(Arrays.asList(tags));
        return new Profile(name, moves, customMoves, corners, diagonal, pay, size, besideWalls, terrain, links, all);
    }
}
