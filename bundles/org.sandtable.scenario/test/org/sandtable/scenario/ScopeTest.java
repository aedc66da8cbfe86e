package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.IScopeProvider;
import org.junit.jupiter.api.Test;
import org.sandtable.model.IconSheet;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.text.Problem;

class ScopeTest {
    private ScenarioFolder folder = Sample.wargame().load();

    private XtextResource file(String name) {
        return folder.resource(name).orElseThrow();
    }

    private IScope iconsSeenFrom(String name) {
        EObject document = file(name).getContents().get(0);
        return ScenarioLanguage.service(IScopeProvider.class).getScope(document, Literals.UNIT__ICON);
    }

    private boolean knows(String icon) {
        return iconsSeenFrom("blue.forces").getSingleElement(QualifiedName.create(icon)) != null;
    }

    @Test
    void oneIndexServesEveryFileAndOutlastsTheFindingOfErrors() {
        folder =
                Sample.wargame().change("blue.forces", "blue_tank", "blue_tnak").load();
        IScope first = iconsSeenFrom("blue.forces");
        assertThat(folder.problems()).hasSize(1);
        assertThat(iconsSeenFrom("red.forces")).isSameAs(first);
    }

    @Test
    void theIndexFollowsEachChangeToTheArt() throws IOException {
        assertThat(knows("blue_tank")).isTrue();

        file("a.icons").reparse("unit 1 lancer \"0\"\nunit 2 hussar \"0\"\n");
        assertThat(knows("blue_tank")).isFalse();
        assertThat(knows("lancer")).isTrue();

        var sheet = (IconSheet) file("a.icons").getContents().get(0);
        sheet.getArtworks().get(0).setName("uhlan");
        assertThat(knows("lancer")).isFalse();
        assertThat(knows("uhlan")).isTrue();

        sheet.getArtworks().remove(0);
        assertThat(knows("uhlan")).isFalse();
        assertThat(knows("hussar")).isTrue();

        file("a.icons").getResourceSet().getResources().remove(file("a.icons"));
        assertThat(knows("hussar")).isFalse();
    }

    @Test
    void aNameIsFoundInCapitalsEvenInTurkey() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            Sample.wargame().change("a.map", "bridge", "BRIDGE").isSound();
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static List<String> unknownNamesIn(Sample sample) {
        return sample.load().problems().stream()
                .filter(problem -> problem.code().equals(Rule.UNKNOWN_NAME.code()))
                .map(Problem::message)
                .toList();
    }

    @Test
    void aFileReportsAThousandUnknownNamesAtMost() {
        String legend = "legend\n" + "\"w\" woods\n".repeat(1001);
        assertThat(unknownNamesIn(Sample.wargame().change("a.map", "legend\n", legend)))
                .hasSize(1000);
    }

    @Test
    void theFirstHundredUnknownNamesGetASuggestionWhereverTheyStand() {
        String units = IntStream.concat(IntStream.rangeClosed(1, 102), IntStream.of(1))
                .mapToObj(number -> "unit \"A\" GI icon red_tank\nunit \"B\" GI icon red_tank" + number + "\n")
                .collect(Collectors.joining());
        List<String> messages = unknownNamesIn(Sample.wargame().add("red.forces", units));

        assertThat(messages).hasSize(103);
        assertThat(messages.subList(0, 100)).allMatch(message -> message.endsWith("; did you mean 'red_tank'?"));
        assertThat(messages.get(100)).endsWith("called 'red_tank101'");
        assertThat(messages.get(102)).isEqualTo(messages.get(0));
    }
}
