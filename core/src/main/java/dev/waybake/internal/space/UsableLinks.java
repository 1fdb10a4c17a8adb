package dev.waybake.internal.space;

import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The links that one profile can take on the baked map: the cheapest between each two cells where it can stand. */
public final class UsableLinks {
    private final MapInfo map;
    private final List<Link> all = new ArrayList<>();
    private final IntIndex ends = new IntIndex();
    private final List<List<Link>> leaving = new ArrayList<>();
    private final List<List<Link>> arriving = new ArrayList<>();
    private final boolean symmetric;

    public UsableLinks(MapInfo map, Profile profile, Ground ground) {
        this(map, declared(map, profile, profile.denied()), ground);
    }

    public UsableLinks(MapInfo map, List<Link> declared, Ground ground) {
        this.map = map;
        Map<Long, Link> cheapest = new LinkedHashMap<>();
        for (Link link : declared) {
            int from = from(link);
            int to = to(link);
            Link rival = cheapest.get(pair(from, to));
            if (from != to
                    && stands(ground, from)
                    && stands(ground, to)
                    && (rival == null || link.hundredths() < rival.hundredths())) {
                addEnd(to);
                addEnd(from);
                cheapest.remove(pair(from, to));
                cheapest.put(pair(from, to), link);
            }
        }
        cheapest.values().forEach(link -> leaving.get(ends.find(from(link))).add(link));
        leaving.forEach(all::addAll);
        all.forEach(link -> arriving.get(ends.find(to(link))).add(link));
        symmetric = all.stream().allMatch(link -> {
            Link back = cheapest.get(pair(to(link), from(link)));
            return back != null && back.hundredths() == link.hundredths();
        });
    }

    /** The links that a profile could take, were there no walls and were it denied these tags. */
    public static UsableLinks onAnyGround(MapInfo map, Profile profile, List<String> denied) {
        return onAnyGround(map, declared(map, profile, denied));
    }

    /** Those of some links that could be taken, were there no walls. */
    public static UsableLinks onAnyGround(MapInfo map, List<Link> declared) {
        return new UsableLinks(map, declared, (x, y) -> Costs.ONE);
    }

    /** The map's links and then the profile's, but for those with some tags, whatever the ground. */
    public static List<Link> declared(MapInfo map, Profile profile, List<String> denied) {
        List<Link> links = new ArrayList<>(map.links());
        links.addAll(profile.links());
        links.removeIf(link -> denied.contains(link.tag()));
        return links;
    }

    public List<Link> all() {
        return all;
    }

    public int from(Link link) {
        return Cell.at(link.fromX() - map.originX(), link.fromY() - map.originY());
    }

    public int to(Link link) {
        return Cell.at(link.toX() - map.originX(), link.toY() - map.originY());
    }

    public boolean isEnd(int cell) {
        return ends.find(cell) >= 0;
    }

    /** The links that leave a cell or, going backward, arrive at it. */
    public List<Link> at(int cell, boolean backward) {
        int end = ends.find(cell);
        return end < 0 ? List.of() : (backward ? arriving : leaving).get(end);
    }

    /** The link between two cells that a baked route joins with one. */
    public Link between(int from, int to) {
        List<Link> out = at(from, false);
        int index = 0;
        while (to(out.get(index)) != to) {
            index++;
        }
        return out.get(index);
    }

    /** Whether every link has a way back at the same cost. */
    public boolean isSymmetric() {
        return symmetric;
    }

    private int addEnd(int cell) {
        int end = ends.add(cell);
        if (end == leaving.size()) {
            leaving.add(new ArrayList<>());
            arriving.add(new ArrayList<>());
        }
        return end;
    }

    /** Times an odd number, so that a link and its way back hash apart. */
    private static long pair(int from, int to) {
        return ((long) from << Integer.SIZE | to) * 0x9E3779B97F4A7C15L;
    }

    private static boolean stands(Ground ground, int cell) {
        return ground.cost(Cell.x(cell), Cell.y(cell)) != Costs.WALL;
    }
}
