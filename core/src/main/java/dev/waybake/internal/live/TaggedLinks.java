package dev.waybake.internal.live;

import dev.waybake.internal.edit.Chunk;
import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;
import dev.waybake.map.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the unedited links, whoever is denied them, so that a change of tags need read only the links that have those tags. */
final class TaggedLinks {
    private final UsableLinks cells;
    private final Map<String, IntList> chunksByTag = new HashMap<>();
    /** For each chunk in which a link ends: those links, in the order in which they were declared. */
    private final IntIndex chunks = new IntIndex();

    private final List<List<Link>> ending = new ArrayList<>();

    /** The usable links only say which cells a link joins. */
    TaggedLinks(List<Link> declared, UsableLinks cells) {
        this.cells = cells;
        for (Link link : declared) {
            int first = Chunk.keyOf(cells.from(link));
            int second = Chunk.keyOf(cells.to(link));
            add(first, link);
            if (second != first) {
                add(second, link);
            }
        }
    }

    /** Appends the chunks in which a link ends whose tag is in just one of two lists. */
    void listChunks(List<String> some, List<String> others, IntList keys) {
        listMissing(some, others, keys);
        listMissing(others, some, keys);
    }

    /** Appends the pairs of cells, one of them in this chunk, that a tagged link joins. */
    void listPairs(int key, LongList pairs) {
        List<Link> links = endingIn(key);
        for (int i = 0; i < links.size(); i++) {
            if (!links.get(i).tag().isEmpty()) {
                pairs.add(StepEdit.pair(cells.from(links.get(i)), cells.to(links.get(i))));
            }
        }
    }

    /** The first of the cheapest links from one cell to another whose tags are not denied. */
    @Nullable
    Link between(int from, int to, List<String> denied) {
        List<Link> links = endingIn(Chunk.keyOf(from));
        Link best = null;
        for (int i = 0; i < links.size() && from != to; i++) {
            Link link = links.get(i);
            if (cells.from(link) == from && cells.to(link) == to) {
                best = StepEdit.cheaper(best, link, denied);
            }
        }
        return best;
    }

    private void listMissing(List<String> tags, List<String> from, IntList keys) {
        for (int i = 0; i < tags.size(); i++) {
            IntList tagged = from.contains(tags.get(i)) ? null : chunksByTag.get(tags.get(i));
            if (tagged != null) {
                keys.addAll(tagged.array(), 0, tagged.size());
            }
        }
    }

    private List<Link> endingIn(int key) {
        int chunk = chunks.find(key);
        return chunk < 0 ? List.of() : ending.get(chunk);
    }

    private void add(int key, Link link) {
        int chunk = chunks.add(key);
        if (chunk == ending.size()) {
            ending.add(new ArrayList<>());
        }
        ending.get(chunk).add(link);
        chunksByTag.computeIfAbsent(link.tag(), tag -> new IntList()).add(key);
    }
}
