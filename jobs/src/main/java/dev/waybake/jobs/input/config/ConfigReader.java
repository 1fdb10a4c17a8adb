package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.ImportOptions;
import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.TerrainWords;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.lists.LinksFile;
import dev.waybake.jobs.input.lists.PlacedLink;
import dev.waybake.jobs.input.lists.WrittenCell;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.jobs.input.tree.YamlTree;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the tree of a config file into a {@link Config}. What stands at the top holds for every profile. */
final class ConfigReader {
    private static final Pattern AREA_CELL = Pattern.compile("(.+):([^:,]+),([^:,]+)");

    private final InputFile file;
    private final Map<String, String> placeByTerrain = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    ConfigReader(InputFile file) {
        this.file = file;
    }

    Config read() {
        Node root = YamlTree.read(file);
        Section top = withRules(
                root,
                "profiles",
                "import",
                "terrain",
                "new_terrain",
                "sight",
                "links",
                "fences",
                "grid",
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
        for (Rule rule : Rule.values()) {
            Node shared = top.get(rule.key());
            if (shared.isPresent()
                    && profiles.stream()
                            .noneMatch(draft -> rule.suits(draft.rules().moves()))) {
                throw rule.unused(shared.what(), profiles.get(0).rules().moves());
            }
        }
        return new Config(importOptions(top, terrain), limits(top), profiles, placeByTerrain, notes);
    }

    private static Section withRules(Node node, String... others) {
        return new Section(
                node,
                Stream.concat(Arrays.stream(Rule.values()).map(Rule::key), Stream.of(others))
                        .toArray(String[]::new));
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

    private ImportOptions importOptions(Section top, Map<String, Double> terrain) {
        Stream<String> keys = Arrays.stream(Setting.values()).map(Setting::key);
        Section settings = new Section(
                top.get("import"), Stream.concat(keys, Stream.of("legend")).toArray(String[]::new));
        Map<String, String> legend = new TreeMap<>();
        for (Node entry : Section.entries(settings.get("legend"), "a symbol, value or colour and its meaning")) {
            TerrainWords.meaning(entry.text(), entry.what());
            legend.put(entry.key(), entry.text());
        }
        List<String> fences = oneOrMany(top.get("fences")).stream()
                .map(item -> fileAt(item).absoluteLocation())
                .toList();
        ImportOptions options = new ImportOptions(
                Map.of(), legend, terrain, prices(top.get("new_terrain")), sight(top.get("sight")), fences, List.of());
        for (Setting setting : Setting.values()) {
            options = with(options, setting, settings.get(setting.key()));
        }
        return with(options, Setting.GRID, top.get("grid"));
    }

    private Map<String, Boolean> sight(Node node) {
        Map<String, Boolean> blocks = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Node entry : Section.entries(node, "a kind of terrain, and 'clear' or 'blocked'")) {
            String word = Words.key(entry.text());
            if (!word.equals("clear") && !word.equals("blocked")) {
                throw entry.refuse("the sight of '" + entry.key() + "' is " + Words.quote(entry.text())
                        + "; give clear or blocked");
            }
            if (blocks.put(entry.key(), word.equals("blocked")) != null) {
                throw entry.refuse("the sight of '" + entry.key() + "' is given twice; keep one");
            }
            if (TerrainWords.isBuiltIn(entry.key())
                    && entry.key().equalsIgnoreCase(Terrain.WALL.name()) == word.equals("clear")) {
                throw entry.refuse(
                        "plain wall always blocks sight and plain ground never does; give those cells a terrain of their own");
            }
            placeByTerrain.putIfAbsent(entry.key(), entry.place());
        }
        return blocks;
    }

    private InputFile fileAt(Node path) {
        return file.sibling(path.text().replace('\\', '/'));
    }

    private static ImportOptions with(ImportOptions options, Setting setting, Node value) {
        String text = withCommas(value);
        return value.isPresent() ? Words.at(value.place(), () -> options.with(setting, text)) : options;
    }

    private ProfileDraft profile(Node node, Section top, Map<String, Double> mapPrices, List<PlacedLink> shared) {
        Section own = withRules(node, "terrain", "links");
        Profile rules = Words.at(node.place(), () -> Profile.named(node.key()));
        for (Rule rule : Rule.values()) {
            Node value = own.get(rule.key());
            if (value.isPresent() && !rule.suits(rules.moves())) {
                throw rule.unused(value.what(), rules.moves());
            }
            if (rule.suits(rules.moves())) {
                rules = with(rules, rule, value.isPresent() || value.isList() ? value : top.get(rule.key()));
            }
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

    private static Profile with(Profile rules, Rule rule, Node value) {
        if (!value.isPresent() && !value.isList()) {
            return rules;
        }
        return rule == Rule.MOVES && !value.isText()
                ? withJumps(rules, value)
                : rule.set(rules, rule == Rule.DENY ? withCommas(value) : value.text(), value.what());
    }

    private static Profile withJumps(Profile rules, Node node) {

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
                InputFile named = fileAt(item);
                links.addAll(Words.at(item.place(), () -> LinksFile.read(named, notes::add)));
            } else {
                Section link = new Section(item, "from", "to", "cost", "two_way", "tag");
                links.add(PlacedLink.of(
                        cell(link.get("from")),
                        cell(link.get("to")),
                        link.get("cost").number(),
                        link.get("tag").isPresent() ? link.get("tag").text() : "",
                        link.get("two_way").truth(false),
                        item.place(),
                        notes::add));
            }
        }
        return links;
    }

    private static WrittenCell cell(Node node) {
        Matcher inArea = AREA_CELL.matcher(node.text(""));
        List<String> parts = inArea.matches()
                ? List.of(inArea.group(1), inArea.group(2), inArea.group(3))
                : node.children().stream().map(Node::text).toList();
        int first = parts.size() - 2;
        if (!(node.isList() || node.isText()) || first < 0 || first > 1) {
            throw node.refuse("'" + node.key() + "' must be a cell, such as [3, 4] or, in an area, [cave, 3, 4]");
        }
        return new WrittenCell(
                first == 0 ? "" : parts.get(0).strip(),
                Words.whole(parts.get(first), '.', node.what()),
                Words.whole(parts.get(first + 1), '.', node.what()));
    }

    private static String withCommas(Node node) {
        return oneOrMany(node).stream().map(Node::text).collect(Collectors.joining(","));
    }

    private static List<Node> oneOrMany(Node node) {
        return node.isList() || !node.isPresent() ? node.children() : List.of(node);
    }
}
