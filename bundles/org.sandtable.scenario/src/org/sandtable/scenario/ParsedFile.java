package org.sandtable.scenario;

import java.util.List;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.sandtable.model.Document;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.syntax.FrontEnd;
import org.sandtable.scenario.syntax.SyntaxProblems;

/** One file of a scenario, as text and as Xtext's model of that text. */
record ParsedFile(FileKind kind, SourceText source, LazyLinkingResource resource) {
    static ParsedFile parse(FileKind kind, SourceText source, ResourceSet folder) {
        URI name = URI.createURI("scenario:/" + URI.encodeSegment(FolderListing.nameOf(source.file()), false));
        return new ParsedFile(
                kind, source, ScenarioLanguage.service(FrontEnd.class).parse(source, name, folder));
    }

    String name() {
        return FolderListing.nameOf(source.file());
    }

    Document document() {
        return (Document) resource.getContents().get(0);
    }

    List<Problem> syntaxProblems() {
        return ScenarioLanguage.service(SyntaxProblems.class).find(kind, source, resource.getParseResult());
    }

    List<Problem> validate() {
        return ScenarioLanguage.service(FrontEnd.class).validate(source, resource);
    }
}
