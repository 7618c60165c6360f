pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import Yatzy as Model
import "../.."
import "../../controls"

// One player's game, set out like a sum at school, with the accuracy beside it.
Section {
    id: section

    required property Model.ReviewPage view

    component Term: RowLayout {
        id: term

        required property string figure
        required property string name
        property string note
        property color ink: Theme.ink

        spacing: Theme.gap
        Accessible.role: Accessible.StaticText
        Accessible.name: [name, figure, note].join("\n")

        Caption {
            Layout.preferredWidth: Theme.sp(62)
            text: term.figure
            strong: true
            color: term.ink
            font.pixelSize: Theme.heading
            horizontalAlignment: Text.AlignRight
        }
        ColumnLayout {
            spacing: -Theme.gapHair

            Paragraph {
                text: term.name
                strong: true
                font.pixelSize: Theme.label
                Accessible.ignored: true
            }
            Paragraph {
                visible: text !== ""
                text: term.note
                color: Theme.muted
                font.pixelSize: Theme.small
                Accessible.ignored: true
            }
        }
    }

    objectName: "sum"
    title: view.sum.name
    glyph: view.sum.token
    spacing: Theme.gapSmall

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: row.implicitHeight + 2 * row.y
        radius: Theme.radiusMedium
        color: Theme.tint

        RowLayout {
            id: row
            x: Theme.px(8)
            y: Theme.px(10)
            width: parent.width - x - Theme.px(16)
            spacing: Theme.gap

            ColumnLayout {
                spacing: Theme.gapTiny

                Term {
                    figure: section.view.sum.start
                    name: qsTr("Expected at the start")
                    note: section.view.sum.startNote
                }
                Term {
                    figure: section.view.sum.luck
                    name: qsTr("Luck")
                    note: section.view.sum.luckNote
                }
                Term {
                    figure: section.view.sum.givenAway
                    name: qsTr("Points given away")
                    note: section.view.sum.givenAwayNote
                }
                Divider {
                    Layout.leftMargin: Theme.gapSnug
                    implicitHeight: Theme.stroke
                    color: Theme.ink
                }
                Term {
                    figure: section.view.sum.total
                    name: section.view.sum.totalName
                    ink: Theme.accent
                }
            }
            ColumnLayout {
                Layout.fillWidth: false
                visible: section.view.sum.accuracyShare > 0
                spacing: Theme.gapTiny
                Accessible.role: Accessible.Graphic
                Accessible.name: `${accuracy.text} ${section.view.sum.accuracy}`

                Shape {
                    id: ring
                    Layout.preferredWidth: Theme.sp(92)
                    Layout.preferredHeight: Theme.sp(92)
                    layer.enabled: GraphicsInfo.api === GraphicsInfo.Software // or it is drawn over the toolbar once scrolled away
                    preferredRendererType: Shape.CurveRenderer

                    Arc {
                        size: ring.width
                        strokeColor: Theme.contrast ? Theme.line : Theme.paper
                    }
                    Arc {
                        size: ring.width
                        strokeColor: Theme.accent
                        share: section.view.sum.accuracyShare
                    }
                    Caption {
                        anchors.fill: parent
                        anchors.margins: Theme.sp(14)
                        text: section.view.sum.accuracy
                        strong: true
                        font.pixelSize: Theme.heading
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
                Caption {
                    id: accuracy
                    Layout.preferredWidth: ring.width
                    text: qsTr("Accuracy")
                    strong: true
                    font.pixelSize: Theme.label
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    Paragraph {
        visible: text !== ""
        text: section.view.sum.praise
        strong: true
        color: Theme.accent
        font.pixelSize: Theme.note
    }

    component Arc: ShapePath {
        id: arc

        required property real size
        property real share: 1

        fillColor: "transparent"
        strokeWidth: size / 10
        capStyle: ShapePath.RoundCap

        PathAngleArc {
            centerX: arc.size / 2
            centerY: centerX
            radiusX: (arc.size - arc.strokeWidth) / 2
            radiusY: radiusX
            startAngle: -90
            sweepAngle: 360 * arc.share
        }
    }
}
