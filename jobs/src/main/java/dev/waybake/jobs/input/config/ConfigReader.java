package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.LinksFile;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.jobs.input.tree.YamlTree;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the tree of a config file into a {@link Config}. What stands at the top holds for every profile. */
final class ConfigReader {
    private final InputFile file;
    private final Map<String, String> placeByTerrain = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    ConfigReader(InputFile file) {
        this.file = file;
    }

    Config read() {
        Node root = YamlTree.read(file);
        Section top = new Section(
                root,
                "profiles",
                "import",
                "terrain",
                "new_terrain",
                "links",
                "moves",
                "corners",
                "size",
                "beside_walls",
                "sector",
                "memory");
        Map<String, Double> terrain = prices(top.get("terrain"));
        List<PlacedLink> links = links(top.get("links"));
        List<ProfileDraft> profiles = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Node entry : Section.entries(top.get("profiles"), "a name for each profile")) {
            if (!names.add(Words.key(entry.key()))) {
                throw entry.refuse("two profiles are named '" + entry.key() + "'; rename one");
            }
            profiles.add(profile(entry, top, terrain, links));
        }
        if (profiles.isEmpty()) {
            profiles.add(profile(new Node(file, 1, Profile.DEFAULT.name()), top, terrain, links));
        }
        ImportOptions imports = importOptions(top.get("import"), terrain, prices(top.get("new_terrain")));
        return new Config(imports, limits(top), profiles, placeByTerrain, notes);
    }

    private static BakeOptions limits(Section top) {
        Node sector = top.get("sector");
        Node memory = top.get("memory");
        int side = sector.whole(0);
        String size = memory.isPresent() ? memory.text() : "";
        long bytes = size.isEmpty() ? 0 : Words.at(memory.place(), () -> Config.parseMemory(size));
        return Words.at(
                sector.place(), () -> BakeOptions.DEFAULT.withSector(side).withMemory(bytes));
    }

    private ImportOptions importOptions(Node node, Map<String, Double> terrain, Map<String, Double> newTerrain) {
        Stream<String> keys = Arrays.stream(Setting.values()).map(Setting::key);
        Section settings =
                new Section(node, Stream.concat(keys, Stream.of("legend")).toArray(String[]::new));
        Map<String, String> legend = new TreeMap<>();
        for (Node entry : Section.entries(settings.get("legend"), "a symbol, value or colour and its meaning")) {
            TerrainWords.meaning(entry.text(), entry.what());
            legend.put(entry.key(), entry.text());
        }
        ImportOptions options = new ImportOptions(Map.of(), legend, terrain, newTerrain);
        for (Setting setting : Setting.values()) {
            options = with(options, setting, settings.get(setting.key()));
        }
        return options;
    }

    private static ImportOptions with(ImportOptions options, Setting setting, Node value) {
        String text = oneOrMany(value).stream().map(Node::text).collect(Collectors.joining(","));
        return value.isPresent() ? Words.at(value.place(), () -> options.with(setting, text)) : options;
    }

    private ProfileDraft profile(Node node, Section top, Map<String, Double> mapPrices, List<PlacedLink> shared) {
        Section own = new Section(node, "moves", "corners", "size", "beside_walls", "terrain", "links");
        Node size = own.get("size").or(top.get("size"));
        int side = size.whole(1);
        Profile sized =
                Words.at(size.or(node).place(), () -> Profile.named(node.key()).withSize(side));
        Node besideWalls = own.get("beside_walls").or(top.get("beside_walls"));
        double extra = besideWalls.number(0);
        Profile body = Words.at(besideWalls.or(node).place(), () -> sized.withBesideWalls(extra));
        Profile rules = withMoves(body, own.get("moves").or(top.get("moves")));
        Node corners = own.get("corners").or(top.get("corners"));
        if (corners.isPresent()) {
            rules = rules.withCorners(ProfileDraft.corners(corners.text(), corners.what()));
        }
        // The map takes the other shared prices, but its plain wall and ground are fixed.
        Map<String, Double> prices = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        prices.putAll(mapPrices);
        prices.keySet().removeIf(name -> !TerrainWords.isBuiltIn(name));
        prices.putAll(prices(own.get("terrain")));
        for (Map.Entry<String, Double> price : prices.entrySet()) {
            rules = rules.withTerrain(price.getKey(), price.getValue());
        }
        List<PlacedLink> links = new ArrayList<>(shared);
        links.addAll(links(own.get("links")));
        return new ProfileDraft(rules, links);
    }

    private static Profile withMoves(Profile rules, Node node) {
        if (node.isText()) {
            return rules.withMoves(ProfileDraft.moves(node.text(), node.what()));
        }
        if (!node.isPresent() && !node.isList()) {
            return rules;
        }
        List<Move> jumps = new ArrayList<>();
        for (Node item : oneOrMany(node)) {
            Section move = new Section(item, "dx", "dy", "length");
            int dx = move.get("dx").whole();
            int dy = move.get("dy").whole();
            double length = move.get("length").number(StrictMath.hypot(dx, dy));
            jumps.add(Words.at(item.place(), () -> new Move(dx, dy, length)));
        }
        return Words.at(node.place(), () -> rules.withMoves(jumps));
    }

    private Map<String, Double> prices(Node node) {
        Map<String, Double> prices = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Node entry : Section.entries(node, "a kind of terrain and its cost, or 'wall'")) {
            double cost = TerrainWords.cost(entry.text(), entry.place() + ": terrain '" + entry.key() + "'");
            if (prices.put(entry.key(), cost) != null) {
                throw entry.refuse("terrain '" + entry.key() + "' is priced twice; keep one");
            }
            if (Costs.isRounded(cost)) {
                notes.add(TerrainWords.rounded("Terrain '" + entry.key() + "' at " + entry.place(), cost));
            }
            placeByTerrain.putIfAbsent(entry.key(), entry.place());
        }
        return prices;
    }

    private List<PlacedLink> links(Node node) {
        List<PlacedLink> links = new ArrayList<>();
        for (Node item : oneOrMany(node)) {
            if (item.isText()) {
                InputFile named = file.sibling(item.text().replace('\\', '/'));
                links.addAll(Words.at(item.place(), () -> LinksFile.read(named, notes::add)));
            } else {
                Section link = new Section(item, "from", "to", "cost", "two_way");
                int[] from = cell(link.get("from"));
                int[] to = cell(link.get("to"));
                int[] ends = {from[0], from[1], to[0], to[1]};
                boolean twoWay = link.get("two_way").truth(false);
                links.add(PlacedLink.of(ends, link.get("cost").number(), twoWay, item.place(), notes::add));
            }
        }
        return links;
    }

    private static int[] cell(Node node) {
        if (!node.isList() || node.children().size() != 2) {
            throw node.refuse("'" + node.key() + "' must be a cell, such as [3, 4]");
        }
        return node.children().stream().mapToInt(Node::whole).toArray();
    }

    private static List<Node> oneOrMany(Node node) {
        return node.isList() || !node.isPresent() ? node.children() : List.of(node);
    }
}
