package dev.waybake.internal.tables;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.format.TerrainRuns;
import dev.waybake.internal.hub.Layout;
import dev.waybake.internal.hub.SetFacts;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Tiling;
import dev.waybake.map.Area;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Corners;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Stagger;
import dev.waybake.map.StaggeredTiles;
import dev.waybake.map.Terrain;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * All that a bake says of itself in the manifest. Decimals are written as text, since JVMs print doubles differently
 * and the digest covers this.
 *
 * @param map the map, less its cells
 * @param hasFences whether the map has fences, and so a table of them
 * @param mapBytes the heap that the loaded map takes
 * @param options what the bake was asked for
 * @param setOfProfile for each profile of the options, its index into {@code sets}
 * @param sets the sets of tables
 */
public record Description(
        MapInfo map,
        boolean hasFences,
        long mapBytes,
        BakeOptions options,
        List<Integer> setOfProfile,
        List<SetFacts> sets) {
    private static final String WALL = "wall";

    /** The heap that the map and all the sets take when loaded. */
    public long bytes() {
        return mapBytes + sets.stream().mapToLong(SetFacts::bytes).sum();
    }

    public GridMap readMap(TableSource source) {
        return TerrainRuns.read(source, map, hasFences);
    }

    public JsonObject toJson() {
        JsonArray profiles = write(options.profiles(), Description::profileJson);
        for (int i = 0; i < profiles.size(); i++) {
            profiles.getObject(i).put("set", setOfProfile.get(i));
        }
        JsonObject json = object("width", map.width(), "height", map.height());
        json.putAll(object("origin_x", map.originX(), "origin_y", map.originY()));
        json.putAll(object("grid", map.grid().label(), "fences", hasFences, "map_bytes", mapBytes));
        json.put("areas", write(map.areas(), Description::areaJson));
        json.put("terrain", write(map.terrain(), Description::terrainJson));
        json.put("links", write(map.links(), Description::linkJson));
        json.putAll(object("sector", options.sector(), "memory", options.memory(), "region", options.region()));
        json.put("profiles", profiles);
        json.put("sets", write(sets, Description::setJson));
        return json;
    }

    public static Description fromJson(JsonObject json, Map<String, String> properties) {
        MapInfo map = new MapInfo(
                json.getInt("width"),
                json.getInt("height"),
                json.getInt("origin_x"),
                json.getInt("origin_y"),
                Grid.named(json.getString("grid", Grid.SQUARE.label())),
                read(json, "terrain", Description::terrain),
                read(json, "links", Description::link),
                read(json, "areas", Description::area),
                properties);
        BakeOptions options = new BakeOptions(
                read(json, "profiles", Description::profile),
                json.getInt("sector"),
                json.getLong("memory"),
                json.getInt("region"));
        return new Description(
                map,
                json.getBoolean("fences"),
                json.getLong("map_bytes", (long) map.width() * map.height() / Byte.SIZE),
                options,
                read(json, "profiles", profile -> profile.getInt("set")),
                read(json, "sets", set -> set(set, map, options.region())));
    }

    private static JsonObject terrainJson(Terrain kind) {
        return object(
                "name",
                kind.name(),
                "cost",
                kind.isWall() ? WALL : decimal(kind.hundredths(), 2),
                "blocks_sight",
                kind.blocksSight());
    }

    private static Terrain terrain(JsonObject json) {
        String name = json.getString("name");
        Terrain kind =
                json.getString("cost").equals(WALL) ? Terrain.wall(name) : new Terrain(name, number(json, "cost"));
        return kind.withSight(json.getBoolean("blocks_sight", kind.blocksSight()));
    }

    private static JsonObject areaJson(Area area) {
        JsonObject json = object("name", area.name(), "left", area.left(), "top", area.top());
        json.putAll(object("width", area.width(), "height", area.height()));
        json.putAll(object("origin_x", area.originX(), "origin_y", area.originY()));
        if (area.tiles() != null) {
            json.put("tiles", tilesJson(area.tiles()));
        }
        return json;
    }

    private static JsonObject tilesJson(StaggeredTiles tiles) {
        JsonObject json = object(
                "columns", tiles.stagger().columns(), "even", tiles.stagger().even());
        json.putAll(object("subdivision", tiles.subdivision(), "left", tiles.left(), "top", tiles.top()));
        json.putAll(object("width", tiles.width(), "height", tiles.height()));
        return json;
    }

    private static StaggeredTiles tiles(JsonObject json) {
        return new StaggeredTiles(
                new Stagger(json.getBoolean("columns"), json.getBoolean("even")),
                json.getInt("subdivision"),
                json.getInt("left"),
                json.getInt("top"),
                json.getInt("width"),
                json.getInt("height"));
    }

    private static Area area(JsonObject json) {
        return new Area(
                json.getString("name"),
                json.getInt("left"),
                json.getInt("top"),
                json.getInt("width"),
                json.getInt("height"),
                json.getInt("origin_x"),
                json.getInt("origin_y"),
                json.has("tiles") ? tiles(json.getObject("tiles")) : null);
    }

    private static JsonObject linkJson(Link link) {
        JsonObject json = object("x1", link.fromX(), "y1", link.fromY(), "x2", link.toX(), "y2", link.toY());
        json.putAll(object("cost", decimal(link.hundredths(), 2), "tag", link.tag()));
        return json;
    }

    private static Link link(JsonObject json) {
        return new Link(
                json.getInt("x1"),
                json.getInt("y1"),
                json.getInt("x2"),
                json.getInt("y2"),
                number(json, "cost"),
                json.getString("tag", ""));
    }

    private static JsonObject profileJson(Profile profile) {
        JsonObject json = object("name", profile.name(), "size", profile.size());
        json.put("beside_walls", decimal(Bodies.of(profile).besideWalls(), 2));
        json.put("moves", profile.moves().name().toLowerCase(Locale.ROOT));
        json.put("custom_moves", write(profile.customMoves(), Description::moveJson));
        json.put("corners", profile.corners().name().toLowerCase(Locale.ROOT));
        json.put("diagonal", decimal(Math.round(profile.diagonal() * Move.FINE), Move.DECIMALS));
        json.put("pay", profile.pay().name().toLowerCase(Locale.ROOT));
        json.put("denied", new JsonArray(profile.denied()));
        json.put("terrain", write(profile.terrain(), Description::terrainJson));
        json.put("links", write(profile.links(), Description::linkJson));
        return json;
    }

    private static Profile profile(JsonObject json) {
        return new Profile(
                json.getString("name"),
                Moves.valueOf(json.getString("moves").toUpperCase(Locale.ROOT)),
                read(json, "custom_moves", m -> new Move(m.getInt("dx"), m.getInt("dy"), number(m, "length"))),
                Corners.valueOf(json.getString("corners").toUpperCase(Locale.ROOT)),
                json.has("diagonal") ? number(json, "diagonal") : Profile.ROOT_2,
                Pay.valueOf(json.getString("pay", "mean").toUpperCase(Locale.ROOT)),
                json.getInt("size"),
                Double.parseDouble(json.getString("beside_walls", "0")),
                read(json, "terrain", Description::terrain),
                read(json, "links", Description::link),
                json.getArray("denied", new JsonArray()).stream()
                        .map(String.class::cast)
                        .collect(Collectors.toList()));
    }

    private static JsonObject moveJson(Move move) {
        return object("dx", move.dx(), "dy", move.dy(), "length", decimal(move.fineLength(), Move.DECIMALS));
    }

    private static JsonObject setJson(SetFacts set) {
        Layout layout = set.layout();
        JsonObject json =
                object("set", layout.set(), "portal_kind", layout.kind().name());
        json.putAll(object("sector", layout.sector(), "directions", layout.directions()));
        json.putAll(object("grain", layout.grain(), "tie_scale", layout.tieScale()));
        json.putAll(object("ground_cost", layout.groundCost(), "open_cells", set.openCells()));
        json.putAll(object("portals", set.portals(), "distance_bits", set.distanceBits(), "bytes", set.bytes()));
        json.putAll(object("tile_side", set.tileSide(), "tile_words", set.tileWords()));
        json.put("plain_rows", set.plainRows() ? 1 : 0);
        json.put("levels", write(set.levels(), level -> object("side", level.side(), "shift", level.shift())));
        return json;
    }

    private static SetFacts set(JsonObject json, MapInfo map, int region) {
        Layout layout = new Layout(
                json.getInt("set"),
                PortalKinds.named(json.getString("portal_kind")),
                json.getInt("sector"),
                region,
                json.getInt("directions"),
                json.getLong("grain"),
                json.getInt("tie_scale"),
                json.getInt("ground_cost"));
        if (layout.kind() == PortalKinds.NONE) {
            return new SetFacts(layout, json.getLong("open_cells"), 0, 0, 0, 0, false, List.of(), 0);
        }
        return new SetFacts(
                layout,
                json.getLong("open_cells"),
                json.getInt("portals"),
                json.getInt("distance_bits"),
                json.getInt("tile_side"),
                json.getInt("tile_words"),
                json.getInt("plain_rows") == 1,
                read(json, "levels", l -> new Tiling(map.width(), map.height(), l.getInt("side"), l.getInt("shift"))),
                json.getLong("bytes"));
    }

    private static String decimal(long digits, int decimals) {
        return BigDecimal.valueOf(digits, decimals).stripTrailingZeros().toPlainString();
    }

    private static double number(JsonObject json, String key) {
        return Double.parseDouble(json.getString(key));
    }

    private static JsonObject object(Object... keysAndValues) {
        JsonObject json = new JsonObject();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            json.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return json;
    }

    private static <T> JsonArray write(List<T> items, Function<T, JsonObject> writer) {
        JsonArray array = new JsonArray();
        for (T item : items) {
            array.add(writer.apply(item));
        }
        return array;
    }

    private static <T> List<T> read(JsonObject json, String key, Function<JsonObject, T> reader) {
        List<T> items = new ArrayList<>();
        for (Object item : json.getArray(key, new JsonArray())) {
            items.add(reader.apply((JsonObject) item));
        }
        return items;
    }
}
