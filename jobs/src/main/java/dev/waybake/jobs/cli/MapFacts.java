package dev.waybake.jobs.cli;

import dev.waybake.jobs.picture.Overviews;
import dev.waybake.map.Area;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What commands tell of a map, its areas and its profiles. */
final class MapFacts {
    private MapFacts() {}

    static Report of(GridMap map) {
        long[] counts = Overviews.cellsByKind(map);
        List<Report> terrain = new ArrayList<>();
        long open = 0;
        for (int i = 0; i < counts.length; i++) {
            Terrain kind = map.info().terrain().get(i);
            open += kind.isWall() ? 0 : counts[i];
            if (counts[i] > 0) {
                terrain.add(new Report()
                        .with("name", kind.name())
                        .with("cost", kind.isWall() ? "wall" : (Object) kind.cost())
                        .with("cells", counts[i])
                        .with("sight", kind.blocksSight() ? "blocked" : "clear"));
            }
        }
        return new Report()
                .with("width", map.width())
                .with("height", map.height())
                .with("origin_x", map.info().originX())
                .with("origin_y", map.info().originY())
                .with("grid", map.info().grid().label())
                .with("open_cells", open)
                .with("fences", map.countFences(false) + map.countFences(true))
                .with("one_way_fences", map.countFences(true))
                .with("links", map.info().links().size())
                .withTable("tags", tags(map.info().links()))
                .withTable("terrain", terrain)
                .withTable("areas", areas(map.info().areas()));
    }

    static List<Report> areas(List<Area> areas) {
        return areas.stream()
                .map(area -> new Report()
                        .with("name", area.name())
                        .with("width", area.width())
                        .with("height", area.height())
                        .with("origin_x", area.originX())
                        .with("origin_y", area.originY())
                        .with("world_x", area.left())
                        .with("world_y", area.top()))
                .toList();
    }

    static Report of(Profile profile, Grid grid) {
        String moves = switch (profile.moves()) {
            case FOUR -> "4";
            case EIGHT -> grid.isHexagonal() ? "6" : "8";
            case KNIGHT -> "knight";
            case CUSTOM -> "custom";
        };
        Report report = new Report().with("name", profile.name()).with("moves", moves);
        if (!grid.isHexagonal()) {
            report.with("corners", profile.corners().name().toLowerCase(Locale.ROOT))
                    .with("diagonal", profile.diagonal());
        }
        return report.with("pay", profile.pay().name().toLowerCase(Locale.ROOT))
                .with("size", profile.size())
                .with("beside_walls", profile.besideWalls())
                .with("own_links", profile.links().size())
                .with("denied", profile.denied().toArray(String[]::new));
    }

    private static List<Report> tags(List<Link> links) {
        Map<String, Long> counts = links.stream()
                .filter(link -> !link.tag().isEmpty())
                .collect(Collectors.groupingBy(Link::tag, TreeMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .map(tag -> new Report().with("name", tag.getKey()).with("links", tag.getValue()))
                .toList();
    }
}
