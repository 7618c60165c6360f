pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// The story of the lead: a bar for each round in the leader's colour, as tall as the lead was wide.
Item {
    id: story

    // The `Bar`s of ui/table/result.py.
    required property list<var> bars
    readonly property real step: width / Math.max(1, bars.length)
    readonly property int tokenSize: Math.min(Theme.sp(22), step - Theme.gapHair, height * 0.55)

    objectName: "leadStory"
    implicitHeight: Theme.px(84)

    Repeater {
        model: story.bars

        Rectangle {
            id: bar

            required property int index
            required property real share
            required property int colour
            required property string token

            x: index * story.step + Theme.gapHair
            y: story.height - height
            width: story.step - 2 * Theme.gapHair
            height: Theme.gapTiny + share * Math.max(0, story.height - story.tokenSize - Theme.gapSmall)
            radius: Theme.gapHair
            color: share > 0 ? Theme.tokens[colour] : Theme.feltLine

            Token {
                x: (bar.width - size) / 2
                y: -size - Theme.gapHair
                visible: bar.token !== ""
                size: story.tokenSize
                colour: bar.colour
                token: bar.token
            }
        }
    }
}
