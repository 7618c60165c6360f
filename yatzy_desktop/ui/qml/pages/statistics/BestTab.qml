pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Scroller {
    id: tab

    required property Model.Application app
    required property Model.StatisticsPage view

    component Scores: Section {
        id: section

        required property list<var> scores
        required property string remark

        spacing: Theme.gapTiny

        Paragraph {
            Layout.bottomMargin: Theme.gapSmall
            text: section.remark
            color: Theme.muted
            font.pixelSize: Theme.small
        }
        Repeater {
            model: section.scores

            ScoreRow {
                onReviewed: tab.app.navigator.push("review", game)
            }
        }
    }

    focus: true

    RulesPicker {
        Layout.topMargin: -Theme.gapSnug
        Layout.bottomMargin: -Theme.gapSnug
        view: tab.view
    }
    Columns {
        columns: tab.width < Theme.sp(760) || !(keptOut.visible || realDice.visible) ? 1 : 2

        Scores {
            objectName: "best"
            title: qsTr("Best scores")
            glyph: "trophy"
            scores: tab.view.best
            remark: scores.length ? qsTr("Played here by a person, without help.") : qsTr("None yet. Finish a game here without help to set the first.")
        }
        Scores {
            id: realDice
            objectName: "realDice"
            visible: scores.length > 0
            title: qsTr("With real dice")
            glyph: "dices"
            scores: tab.view.realDice
            remark: qsTr("Written on the score pad, or imported from a score book.")
        }
        Scores {
            id: keptOut
            objectName: "keptOut"
            visible: scores.length > 0
            title: qsTr("Outside the table")
            glyph: "info"
            scores: tab.view.keptOut
            remark: qsTr("These count in the statistics, but set no record.")
        }
    }
}
