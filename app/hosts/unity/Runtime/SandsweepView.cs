using System;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace Sandsweep
{
    /// <summary>Plays a preset or a banner in a RawImage. It keeps real time, whatever Time.timeScale is.</summary>
    [RequireComponent(typeof(RawImage))]
    public sealed class SandsweepView : MonoBehaviour, IPointerDownHandler, IInitializePotentialDragHandler, IDragHandler, IPointerUpHandler
    {
        const double LongestFrame = 0.1;

        static PlayerGroup group;

        [Tooltip("An exported preset or banner. It may be changed at any time. One that differs only in its look keeps the dig.")]
        public TextAsset preset;
        [Tooltip("Keeps the input for Player.GetReceipt and GetRecording. It is read when the first preset is.")]
        public bool record;

        [Header("Picture")]
        public Quality quality;
        [Range(0.25f, 1)] public float renderScale = 1;
        [Range(0, 0.5f)] public float softEdge;
        [Tooltip("If off, whatever lies behind the image shows where the sand has gone.")]
        public bool showBackdrop;
        public bool showPrizes;
        [Tooltip("Optional. Takes the place of the preset's backdrop.")]
        public Texture backdropTexture;
        [Tooltip("Optional. Each takes the place of the preset's prize with its index. A RenderTexture may be animated.")]
        public Texture[] prizeTextures = new Texture[0];
        [Tooltip("Turn on if those change only their colours. An animated prize then costs far less.")]
        public bool prizesKeepOutline;
        [Tooltip("Optional. The preset's prizes are put in this as images. It should lie just behind the sand and be as large.")]
        public RectTransform prizeLayer;

        [Header("Sound")]
        public Sounds sounds = new Sounds();
        [Tooltip("Plays each pulse on Android, which needs the VIBRATE permission. Elsewhere, give On Pulse to a plug-in.")]
        public bool vibrate;

        [Header("Events")]
        public UnityEvent onGlimpse = new UnityEvent();
        public UnityEvent onRecognised = new UnityEvent();
        public UnityEvent onComplete = new UnityEvent();
        [Tooltip("The three events of each prize, as in a ten-pull.")]
        public UnityEvent<DigEvent> onPrizeEvent = new UnityEvent<DigEvent>();
        [Tooltip("Each sound and pulse, for audio of your own.")]
        public UnityEvent<Cue> onCue = new UnityEvent<Cue>();
        [Tooltip("Each pulse's strength, from 0 to 1, and its seconds.")]
        public UnityEvent<float, float> onPulse = new UnityEvent<float, float>();
        [Tooltip("Why input was dropped or repaired.")]
        public UnityEvent<Notice> onNotice = new UnityEvent<Notice>();

        Player player;
        TextAsset loaded;
        ViewPicture picture;
        PrizeImages prizeImages;
        Speaker speaker;

        /// <summary>Null while there is no preset that can be played.</summary>
        public Player Player
        {
            get
            {
                if (!ReferenceEquals(preset, loaded)) Load();
                return player;
            }
        }

        /// <summary>The time to give the player's calls. It stands still while the component is disabled.</summary>
        public double Seconds { get; private set; }

        public void Restart()
        {
            Player?.Restart();
            Seconds = 0;
        }

        /// <summary>As Player.Pull. If it throws, the dig is as it was.</summary>
        public void Pull(uint seed, params Won[] prizes)
        {
            if (Player == null) throw new SandsweepException(Result.BadArgument, "a pull needs a banner as its preset");
            player.Pull(seed, prizes);
            Seconds = 0;
            ShowPrizeImages();
        }

        public void Skip() => Player?.Skip(Seconds);
        public void SetTool(Tool tool) => Player?.SetTool(Seconds, tool);
        /// <summary>Tips the water: the share of gravity, from -1 to 1, that pulls right, and down the picture.</summary>
        public void Tilt(Vector2 gravity) => Player?.Tilt(Seconds, gravity.x, gravity.y);

        public void OnPointerDown(PointerEventData pointer) => Touch(pointer, Phase.Down);
        public void OnInitializePotentialDrag(PointerEventData pointer) => pointer.useDragThreshold = false;
        public void OnDrag(PointerEventData pointer) => Touch(pointer, Phase.Move);
        public void OnPointerUp(PointerEventData pointer) => Touch(pointer, Phase.Up);

        // Unity calls this for a view that is added in its editor. One in an older scene stays see-through.
        void Reset() => showBackdrop = showPrizes = true;

        void Awake()
        {
            if (!ReferenceEquals(preset, loaded)) Load();
        }

        // A finger that lifts while the view is disabled, or the app is away, may never be heard of again.
        void OnDisable()
        {
            player?.CancelTouches(Seconds);
            speaker?.Hush();
        }

        void OnApplicationPause(bool paused)
        {
            if (paused) OnDisable();
        }

        void OnDestroy() => Close();

        void Update()
        {
            if (Player == null) return;
            Seconds += Math.Min(Time.unscaledDeltaTime, LongestFrame);
            player.Advance(Seconds);
            picture.Update(this);
            speaker.Follow(sounds, player.GetSignals(), Time.unscaledDeltaTime);
            // A listener may take the preset away.
            Cue cue;
            while (player != null && player.PollCue(out cue)) Play(cue);
            DigEvent happened;
            while (player != null && player.PollPrizeEvent(out happened)) onPrizeEvent.Invoke(happened);
            while (player != null && player.PollEvent(out happened)) EventFor(happened.Kind)?.Invoke();
            Notice notice;
            while (player != null && player.PollNotice(out notice)) onNotice.Invoke(notice);
        }

        void Play(Cue cue)
        {
            speaker.Play(sounds, cue);
            if (cue.Kind == CueKind.Pulse)
            {
                if (vibrate) Motor.Pulse(cue.Strength, cue.Seconds);
                onPulse.Invoke((float)cue.Strength, (float)cue.Seconds);
            }
            onCue.Invoke(cue);
        }

        // A later library may have kinds that this does not know.
        internal UnityEvent EventFor(EventKind kind) =>
            kind == EventKind.Glimpse ? onGlimpse : kind == EventKind.Recognised ? onRecognised : kind == EventKind.Complete ? onComplete : null;

        // A preset that is refused leaves the last one playing.
        void Load()
        {
            loaded = preset;
            if (preset == null)
            {
                Close();
                return;
            }
            try
            {
                if (player == null) Open();
                else if (!player.Reload(preset.bytes)) Seconds = 0;
            }
            catch (SandsweepException error)
            {
                Debug.LogError(preset.name + ": " + error.Message, this);
                return;
            }
            if (player.Warnings != "") Debug.LogWarning(player.Warnings, this);
            ShowPrizeImages();
        }

        void ShowPrizeImages()
        {
            prizeImages?.Dispose();
            prizeImages = prizeLayer == null ? null : new PrizeImages(player, prizeLayer);
        }

        void Open()
        {
            group = group ?? new PlayerGroup();
            player = new Player(preset.bytes, threads: 2, record: record, group: group, drawInSteps: true);
            picture = new ViewPicture(GetComponent<RawImage>());
            speaker = new Speaker(transform);
            // Cues are worked out only from the first poll on.
            Cue none;
            player.PollCue(out none);
            Seconds = 0;
        }

        void Close()
        {
            foreach (IDisposable part in new IDisposable[] { speaker, prizeImages, picture, player }) part?.Dispose();
            speaker = null;
            prizeImages = null;
            picture = null;
            player = null;
        }

        void Touch(PointerEventData pointer, Phase phase)
        {
            var frame = (RectTransform)transform;
            Rect box = frame.rect;
            if (Player == null || box.width <= 0 || box.height <= 0) return;
            Vector2 at;
            RectTransformUtility.ScreenPointToLocalPointInRectangle(frame, pointer.position, pointer.pressEventCamera, out at);
            double x = (at.x - box.xMin) / box.width, y = (box.yMax - at.y) / box.height;
            player.AimPoint(box.width / box.height, ref x, ref y);
            player.Touch(Seconds, pointer.pointerId, phase, x, y);
        }
    }
}
