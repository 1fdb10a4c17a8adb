package dev.waybake.internal.live;

import dev.waybake.internal.edit.StepEdit;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.util.IntIndex;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which of the original links one NPC may take. Tags are read as links are listed, and patch no chunk, so it takes little
 * time to turn to another NPC however many links there are.
 */
final class Permits implements StepEdit.Denials {
    /** The links that the NPC is allowed and its profile is not. */
    final List<Link> extra = new ArrayList<>();

    private final MapInfo map;
    private final Profile profile;
    private final Links usual;
    private final Terms allAllowed;
    private final BiConsumer<String, Boolean> tagNoter = this::noteTag;

    // These are filled when a tag first matters.
    private final Map<String, List<Link>> byTag = new HashMap<>();
    private final IntIndex starts = new IntIndex();
    private final List<List<Link>> leaving = new ArrayList<>();
    private boolean eachTagIsSymmetric = true;

    /** As {@link Terms#tags}. */
    private Map<String, Boolean> tags = Terms.NONE.tags();

    private boolean allowsMore;
    private boolean differs;

    /** The usual links are those of the profile on the original map. */
    Permits(MapInfo map, Profile profile, Links usual) {
        this.map = map;
        this.profile = profile;
        this.usual = usual;
        allAllowed = Terms.allowing(profile.denied());
    }

    /** Takes an NPC's tags, and says whether they are others. */
    boolean take(Terms terms) {
        if (terms.tags().equals(tags)) {
            return false;
        }
        if (byTag.isEmpty()) {
            index();
        }
        tags = terms.tags();
        extra.clear();
        allowsMore = false;
        differs = false;
        tags.forEach(tagNoter);
        return true;
    }

    @Override
    public boolean denies(Link link) {
        Boolean allowed = tags.get(link.tag());
        return allowed == null ? profile.denied().contains(link.tag()) : !allowed;
    }

    /** Whether the NPC and its profile may not take the same links. */
    boolean differ() {
        return differs;
    }

    /** True only if its tags keep a symmetric map so. */
    boolean keepSymmetry() {
        return !differs || eachTagIsSymmetric;
    }

    /** As {@link LiveMap#commonTerms}. */
    Terms commonTerms() {
        return allowsMore ? allAllowed : Terms.NONE;
    }

    /** The first of the cheapest links that it may take from one cell to another. */
    @Nullable
    Link between(int from, int to) {
        if (!differs) {
            return usual.between(from, to);
        }
        int start = from == to ? -1 : starts.find(from);
        Link best = null;
        for (int i = 0; start >= 0 && i < leaving.get(start).size(); i++) {
            Link link = leaving.get(start).get(i);
            best = usual.index.to(link) == to ? StepEdit.cheaper(best, link, this) : best;
        }
        return best;
    }

    private void noteTag(String tag, boolean allowed) {
        if (allowed == profile.denied().contains(tag)) {
            List<Link> links = byTag.getOrDefault(tag, List.of());
            allowsMore |= allowed;
            differs |= !links.isEmpty();
            for (int i = 0; allowed && i < links.size(); i++) {
                extra.add(links.get(i));
            }
        }
    }

    private void index() {
        for (Link link : UsableLinks.declared(map, profile, List.of())) {
            byTag.computeIfAbsent(link.tag(), tag -> new ArrayList<>()).add(link);
            int start = starts.add(usual.index.from(link));
            if (start == leaving.size()) {
                leaving.add(new ArrayList<>());
            }
            leaving.get(start).add(link);
        }
        for (List<Link> links : byTag.values()) {
            eachTagIsSymmetric &= UsableLinks.onAnyGround(map, links).isSymmetric();
        }
    }
}
