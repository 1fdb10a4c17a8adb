package dev.waybake.jobs.picture;

import dev.waybake.Cells;
import dev.waybake.ProfileSummary;
import dev.waybake.RouteTables;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.jobs.verify.Islands;
import dev.waybake.jobs.verify.PlainRules;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pictures of a whole map, and of its tables. */
public final class Overviews {
    private static final int NAMED_KINDS = 12;
    private static final int NAMED_ISLANDS = 8;
    private static final int MOST_BOLD_LINKS = 40;
    private static final int SMALLEST_SECTOR_PIXELS = 12;

    private Overviews() {}

    /** How many cells there are of each of the map's kinds of terrain. The void between areas has none. */
    public static long[] cellsByKind(GridMap map) {
        long[] counts = new long[map.info().terrain().size()];
        for (int top = 0; top < map.height(); top += GridMap.BLOCK) {
            for (int left = 0; left < map.width(); left += GridMap.BLOCK) {
                int width = Math.min(GridMap.BLOCK, map.width() - left);
                int cells = width * Math.min(GridMap.BLOCK, map.height() - top);
                int sole = map.soleKindAround(left, top);
                if (sole >= 0) {
                    counts[sole] += cells;
                }
                for (int i = 0; i < cells && sole < 0; i++) {
                    counts[map.kindAt(left + i % width, top + i / width)]++;
                }
            }
        }
        int none = map.info().terrain().indexOf(Terrain.VOID);
        if (none >= 0) {
            counts[none] = 0;
        }
        return counts;
    }

    /** Terrain and links, with every island but the largest tinted. */
    public static MapPicture ofMap(PlainRules rules, Islands islands) {
        MapPicture picture = MapPicture.of(rules);
        long[] counts = cellsByKind(rules.map());
        IntStream.range(0, counts.length)
                .filter(kind -> counts[kind] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(kind -> -counts[kind]))
                .limit(NAMED_KINDS)
                .forEach(index -> {
                    Terrain kind = rules.map().info().terrain().get(index);
                    picture.explain(kind.name(), Palette.of(kind, rules.price(kind)));
                });
        islands.forEachCell(2, (x, y, island) -> picture.shade(x, y, Palette.numbered(island)));
        for (int island = 2; island <= Math.min(islands.count(), NAMED_ISLANDS); island++) {
            picture.explain("island " + island, Palette.numbered(island));
        }
        List<Link> links = UsableLinks.declared(
                rules.map().info(), rules.profile(), rules.profile().denied());
        links.forEach(link -> picture.link(link, links.size() > MOST_BOLD_LINKS));
        return picture;
    }

    /** Each level's sectors and portals, the higher over the lower. */
    public static MapPicture ofTables(RouteTables tables, Profile profile, ProfileSummary summary) {
        MapPicture picture = MapPicture.of(new PlainRules(tables.map(), profile));
        Panel panel = picture.only();
        List<Cells> portals =
                Stream.generate(Cells::new).limit(summary.levels()).toList();
        tables.forEachPortal(profile.name(), (x, y, level) -> portals.get(level).add(x, y));
        double smallest = Math.max(Math.min(1.3, 0.7 * panel.scale() + 0.3), 0.25 * panel.scale());
        for (int level = 0; level < summary.levels(); level++) {
            double height = level / Math.max(1.0, summary.levels() - 1);
            Color colour = Color.getHSBColor(0.6f * (float) (1 - height), 0.9f, 0.85f);
            if (Math.scalb(summary.sector() * panel.scale(), level) >= SMALLEST_SECTOR_PIXELS) {
                borders(panel, tables, profile.name(), level, Palette.faded(colour, 0.8));
            }
            Cells cells = portals.get(level);
            for (int i = 0; i < cells.size(); i++) {
                panel.disc(panel.middle(cells.x(i), cells.y(i), 1), smallest + 2.5 * height * height, colour);
            }
            picture.explain("level " + level, colour);
        }
        return picture;
    }

    private static void borders(Panel panel, RouteTables tables, String profile, int level, Color colour) {
        MapInfo map = tables.map().info();
        int left = map.originX();
        int top = map.originY();
        int pixels = 1 + level / 2;
        for (int x = left + 1; x < left + map.width(); x++) {
            if (tables.sectorOf(profile, level, x, top) != tables.sectorOf(profile, level, x - 1, top)) {
                panel.border(true, x, pixels, colour);
            }
        }
        for (int y = top + 1; y < top + map.height(); y++) {
            if (tables.sectorOf(profile, level, left, y) != tables.sectorOf(profile, level, left, y - 1)) {
                panel.border(false, y, pixels, colour);
            }
        }
    }
}
