package org.sandtable.exchange;

import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;

/** What a player needs beside the machine, as one page of HTML that has no script and refers to no other file. */
final class Briefing {
    private Briefing() {}

    static String of(Scenario scenario) {
        var figures = new Figures(scenario);
        Html splash = Html.join(scenario.splash().map(art -> figures.picture("splash", art, "")).stream());
        Html story = Html.join(scenario.briefing().lines().map(Html::paragraph));
        Html game = scenario instanceof StrategoScenario stratego
                ? new StrategoBriefing(stratego, figures).sections()
                : new WargameBriefing((WargameScenario) scenario, figures).sections();
        return Html.of(
                        Html.resource("page.html").markup(),
                        scenario.title(),
                        Html.resource("style.css"),
                        Html.join(splash, story),
                        game)
                .markup();
    }
}
