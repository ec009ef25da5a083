// The chains of the training creatures' rigs, by the artists' joint names. Model-labelled.
// "creatures" names files that share a skeleton. The spine runs from the pelvis to the head, and all else outward.
// Of a pair the left comes first. After "+", the first joint is a shoulder blade or a hip bone.
R"chains(
creatures:redcoretimber_dragon
spine:Hip_01|spine1_018|spine2_019|spine3_020|neck1_041|neck3_043|neck5_045|neck7_047|head1_049
tail:tail1_02|tail2_03|tail3_04|tail4_05|tail5_06|tail6_07|tail7_08|tail8_09
leg:leg1_L_0106|leg2_L_0107|leg3_L_0108|leg5_L_0110|leg6_L_0111
leg:leg1_R_0118|leg2_R_0119|leg3_R_0120|leg5_R_0122|leg6_R_0123
arm:arm1_L_074|arm2_L_075|arm3_L_076|arm4_L_077
arm:arm1_R_090|arm2_R_091|arm3_R_092|arm4_R_093
wing+:back_L_021|wing1_L_022|wing2_L_023|wing3_L_024|wing4_L_025|wing5_L_026
wing+:back_R_054|wing1_R_055|wing2_R_056|wing3_R_057|wing4_R_058|wing5_R_059
finger:wing8_L_029|wing9_L_030|wing10_L_031
finger:wing8_R_062|wing9_R_063|wing10_R_064
finger:wing14_L_035|wing15_L_036|wing16_L_037
finger:wing14_R_068|wing15_R_069|wing16_R_070
finger:wing11_L_032|wing12_L_033|wing13_L_034
finger:wing11_R_065|wing12_R_066|wing13_R_067
jaw:lower_jew1_050

creatures:bamba_negra_dragon
spine:LizardPelvis_01|LizardSpine3_035|LizardSpine4_036|LizardSpine5_037|LizardSpine6_038|LizardRibcage_039|LizardNeck2_074|LizardNeck3_075|LizardNeck4_076|LizardNeck5_077|LizardHead_078
tail:LizardTail1_099|LizardTail2_0100|LizardTail3_0101|LizardTail4_0102|LizardTail5_0103|LizardTail6_0104|LizardTail7_0105|LizardTail8_0106
leg:LizardLLegThigh_02|LizardLLegCalf_03|LizardLLegAnkle1_04|LizardLLegAnkle2_05
leg:LizardRRearLegThigh_017|LizardRRearLegCalf_018|LizardRRearLegAnkle1_019|LizardRRearLegAnkle2_020
leg+:LizardLFrontLegCollarbone_040|LizardLFrontLegUpper_041|LizardLFrontLegLower_042|LizardLFrontLegPalm1_043|LizardLFrontLegPalm2_044
leg+:LizardRFrontLegCollarbone_057|LizardRFrontLegUpper_058|LizardRFrontLegLower_059|LizardRFrontLegPalm1_060|LizardRFrontLegPalm2_061
wing+:LizardLArmCollarbone_083|LizardLArm1_084|LizardLArm2_085|LizardLArm3_086|LizardLArm4_087|LizardLArm5_088
wing+:LizardRArmCollarbone_091|LizardRArm1_092|LizardRArm2_093|LizardRArm3_094|LizardRArm4_095|LizardRArm5_096
finger:Lizard1Bone001_089|Lizard1Bone001Bone002_090
finger:Lizard1Bone001_097|Lizard1Bone001Bone002_098
jaw:LizardHeadBone001Bone001_080

creatures:dreamnoms_dog
spine:spine.005_metarig|spine.006_metarig|spine.008_metarig|spine.010_metarig|spine.011_metarig
tail:spine.004_metarig|spine.003_metarig|spine.002_metarig|spine.001_metarig|spine_metarig
leg+:pelvis.L_metarig|thigh.L_metarig|shin.L_metarig|foot.L_metarig|toe.L_metarig
leg+:pelvis.R_metarig|thigh.R_metarig|shin.R_metarig|foot.R_metarig|toe.R_metarig
leg+:shoulder.L_metarig|front_thigh.L_metarig|front_shin.L_metarig|front_foot.L_metarig|front_toe.L_metarig
leg+:shoulder.R_metarig|front_thigh.R_metarig|front_shin.R_metarig|front_foot.R_metarig|front_toe.R_metarig
ear:Ear.L_metarig|Ear1.L_metarig
ear:Ear.R_metarig|Ear1.R_metarig
jaw:SnoutLower_metarig

creatures:ravenlilli_horse
spine:hintern_01|bauch _02|bauch vorne_03|halsansatz_04|hals unten_05|hals oben_07|hinter ohren_08|kopf_09
tail:schweif oben_029|schweif 1_030|schweif 2_031|schweif 3_032|schweif unten_033
leg+:l po_034|h l bein oben_035|h l oberschenkel_036|h l unterschenkel_037|h l kn��chel_038|h l huf_039
leg+:r po_040|h r bein oben_041|h r oberschenkel_042|h r unterschenkel_043|h r kn��chel_044|h r huf_045
leg+:v l brust _017|v l bein oben_018|v l oberschenkel_019|v l unterschenkel_020|v l  kn��chel_021|v l huf_022
leg+:v r brust_023|v r bein oben_024|v r oberschenkel_025|v r unterschenkel_026|v r kn��chel_027|v r huf _028
ear:l ohr_015
ear:r ohr_016
jaw:unterlippe_010

creatures:mahmoud_moh_penguin
spine:hip_01|Stomach_02|chest_03|NeckL_012|NeckM_013|NeckU_014|head_015
tail:Rump_028|Tail_029
leg:lThigh_018|lShin_019|lFoot_020|lToe_021
leg:rThigh_023|rShin_024|rFoot_025|rToe_026
wing+:lShoulder_04|lArm_05|lForeArm_06|lHand_07
wing+:rShoulder_08|rArm_09|rForeArm_010|rHand_011

creatures:vitsh_griffin
spine:main.004_Armature|main.001_Armature|main.002_Armature
tail:main.005_Armature|main.006_Armature|main.007_Armature|main.008_Armature
leg:bl01.L_Armature|bl02.L_Armature|bl03.L_Armature|bl04.L_Armature
leg:bl01.R_Armature|bl02.R_Armature|bl03.R_Armature|bl04.R_Armature
leg:fl01.L_Armature|fl02.L_Armature|fl03.L_Armature
leg:fl01.R_Armature|fl02.R_Armature|fl03.R_Armature
wing:w01.L_Armature|w02.L_Armature|w03.L_Armature
wing:w01.R_Armature|w02.R_Armature|w03.R_Armature

creatures:volkanongun_spider
spine:Spider_Hip_JNT_02|Spider_Clavicle_JNT_05|Spider_Head_06
tail:Spider_Ass1_JNT_03|Spider_Ass2_04
leg:Spider_R_Leg1_JNT_07|joint2_08|joint3_09|joint4_010
leg:Spider_L_Leg1_JNT_022|joint2_023|joint3_024|joint4_025
leg:Spider_R_Leg2_JNT_011|joint6_012|joint7_013|joint8_014
leg:Spider_L_Leg2_JNT_026|joint6_027|joint7_028|joint8_029
leg:Spider_R_Leg3_JNT_015|joint10_016|joint11_017
leg:Spider_L_Leg3_JNT_030|joint10_031|joint11_032
leg:Spider_R_Leg4_JNT_018|joint14_019|joint15_020|joint16_021
leg:Spider_L_Leg4_JNT_034|joint14_035|joint15_036|joint16_037

creatures:exegetpro_elephant
spine:Spine3_Armature|Spine2_Armature|Spine1_Armature|Golova_Armature
tail:Hvost1_Armature|Hvost2_Armature|Hvost3_Armature|Hvost4_Armature
leg:Bedro.L_Armature|Golen.L_Armature|Noga.L_Armature
leg:Bedro.R_Armature|Golen.R_Armature|Noga.R_Armature
leg+:Lopatka.L_Armature|Plecho.L_Armature|Lokot.L_Armature|Ruka.L_Armature
leg+:Lopatka.R_Armature|Plecho.R_Armature|Lokot.R_Armature|Ruka.R_Armature
nose:Hobot1_Armature|Hobot2_Armature|Hobot3_Armature|Hobot4_Armature|Hobot5_Armature
jaw:Chelust_Armature|Chelust.001_Armature
ear:Uho1.L_Armature|Uho2.L_Armature
ear:Uho1.R_Armature|Uho2.R_Armature

creatures:kazumiko_ryuzaki_giraffe
spine:Bone.030_Armature|Bone.001_Armature|Bone.003_Armature|Bone.002_Armature|Bone.004_Armature|Bone.005_Armature|Bone.006_Armature
tail:Bone.031_Armature|Bone.033_Armature|Bone.032_Armature|Bone.034_Armature
leg:Bone.021_Armature|Bone.023_Armature|Bone.027_Armature|Bone.025_Armature
leg:Bone.022_Armature|Bone.024_Armature|Bone.028_Armature|Bone.026_Armature
leg+:Bone.038_Armature|Bone.042_Armature|Bone.040_Armature|Bone.046_Armature|Bone.044_Armature
leg+:Bone.037_Armature|Bone.041_Armature|Bone.039_Armature|Bone.045_Armature|Bone.043_Armature
ear:Bone.018_Armature
ear:Bone.017_Armature
jaw:Bone.009_Armature

creatures:nioma_van_der_steen_moose
spine:Hip_015|Middle_00|Shoulder_01|Neck_02|Head_03
leg:Shoulder_left_05|Elbow_left_06|Knee_front_left_07|wrist_left_08|Foot_front_left_09
leg:Shoulder_right_010|Elbow_right_011|Knee_front_right_012|wrist_right_013|Foot_front_right_014
leg:Hip_left_021|Knee_back_left_022|Ankle_left_023|Foot_joint_left_024|Foot_back_left_025
leg:Hip_right_016|Knee_back_right_017|Ankle_right_018|Foot_joint_right_019|Foot_back_right_020

creatures:fourthgreen_rabbit
spine:Root_M_02|Spine1_M_011|Spine2_M_012|Chest_M_013|Neck_M_019|Head_M_020
tail:Tail0_M_08|Tail1_M_09
leg:backHip_L_038|backKnee_L_039|backAnkle_L_040|backToes_L_041
leg:backHip_R_03|backKnee_R_04|backAnkle_R_05|backToes_R_06
leg+:frontRump_L_032|frontHip_L_033|frontKnee_L_034|frontAnkle_L_035
leg+:frontRump_R_014|frontHip_R_015|frontKnee_R_00|frontAnkle_R_016
ear:Ear_L_028|Ear1_L_029|Ear2_L_030
ear:Ear_R_023|Ear1_R_024|Ear2_R_025

creatures:bohdan_lvov_whale
spine:joint4_04|joint2_01|joint1_02
tail:joint7_06|joint6_07
fin:joint8_011
fin:joint10_09

creatures:pascal_chaumette_spider
spine:eHub_01
tail:e_02
leg:eLLeg11_05|eLLeg12_06|eLLeg13_00
leg:eRLeg11_07|eRLeg12_08|eRLeg13_09
leg:eLLeg21_010|eLLeg22_011|eLLeg23_012
leg:eRLeg21_013|eRLeg22_014|eRLeg23_015
leg:eLLeg31_016|eLLeg32_017|eLLeg33_018
leg:eRLeg31_019|eRLeg32_020|eRLeg33_021
leg:eLLeg41_022|eLLeg42_023|eLLeg43_024
leg:eRLeg41_025|eRLeg42_026|eRLeg43_027

creatures:friendl_e_duck_giraffe
spine:Back-2_18|Back-1_11|Neck_4|Head_3
leg:Leg-1-L_7|Leg-2-L_6|Foot-Front-L_5
leg:Leg-1-R_10|Leg-2-R_9|Foot-Front-R_8
leg:Leg-3-L_14|Leg-4-L_13|Foot-Rear-L_12
leg:Leg-3-R_17|Leg-4-R_16|Foot-Rear-R_15

creatures:jonmariano21_spider
spine:cephalothorax.M_71_12
tail:abdomen.M_2_13
leg+:LegI_coxa.L_23_28|LegI_femur.L_21_30|LegI_patella.L_20_31|LegI_tibia.L_19_32|LegI_metatarsus.L_18_33|LegI_tarsus.L_17_34
leg+:LegI_coxa.R_37_42|LegI_femur.R_35_44|LegI_patella.R_34_45|LegI_tibia.R_33_46|LegI_metatarsus.R_32_47|LegI_tarsus.R_31_48
leg+:LegII_coxa.L_16_21|LegII_femur.L_14_23|LegII_patella.L_13_24|LegII_tibia.L_12_25|LegII_metatarsus.L_11_26|LegII_tarsus.L_10_27
leg+:LegII_coxa.R_44_49|LegII_femur.R_42_51|LegII_patella.R_41_52|LegII_tibia.R_40_53|LegII_metatarsus.R_39_54|LegII_tarsus.R_38_55
leg+:LegIII_coxa.L_9_14|LegIII_femur.L_7_16|LegIII_patella.L_6_17|LegIII_tibia.L_5_18|LegIII_metatarsus.L_4_19|LegIII_tarsus.L_3_20
leg+:LegIII_coxa.R_58_63|LegIII_femur.R_56_65|LegIII_patella.R_55_66|LegIII_tibia.R_54_67|LegIII_metatarsus.R_53_68|LegIII_tarsus.R_52_69
leg+:LegIV_coxa.L_30_35|LegIV_femur.L_28_37|LegIV_patella.L_27_38|LegIV_tibia.L_26_39|LegIV_metatarsus.L_25_40|LegIV_tarsus.L_24_41
leg+:LegIV_coxa.R_51_56|LegIV_femur.R_49_58|LegIV_patella.R_48_59|LegIV_tibia.R_47_60|LegIV_metatarsus.R_46_61|LegIV_tarsus.R_45_62
antenna:palp01.L_62_71|palp02.L_61_72|palp04.L_59_74
antenna:palp01.R_67_76|palp02.R_66_77|palp04.R_64_79

creatures:pebegou_spinosaurus
spine:Hip_01|Spine1_02|Spine2_03|Spine3_04|Torax_05|Neck1_06|Neck2_07|Neck3_08|Neck4_09|Head_010
tail:Tail1_038|Tail2_039|Tail3_040|Tail4_041|Tail5_042|Tail6_043|Tail7_044|Tail8_045|Tail9_046|Tail10_047|Tail11_048|Tail12_049|Tail13_050|Tail14_051|Tail15_052|Tail16_053
leg:Femur.L_054|Shin.L_055|Metacarpal.L_056|Feet.L_057
leg:Femur.R_067|Shin.R_068|Metacarpal.R_069|Feet.R_070
arm+:Clavicule.L_012|Arm.L_013|Forearm.L_014|Hand.L_015
arm+:Clavicule.L_012|Arm.R_00|Forearm.R_026|Hand.R_027
jaw:Jaw_011

creatures:rubykamen_clownfish
spine:Bone003_039|Bone002_038|Bone009_01
tail:Bone004_040|Bone005_041|Bone006_042|Bone007_043
fin:Bone052_018|Bone053_019
fin:Bone067_033|Bone068_00
fin:Bone079_076|Bone080_077
fin:Bone088_085|Bone089_086

creatures:lexferreira89_chicken
spine:tronco_galinha_esqueleto|pescoco_galinha_esqueleto|cabeca_galinha_esqueleto
tail:cauda_galinha_esqueleto
leg:perna_L_galinha_esqueleto|pata_L_galinha_esqueleto
leg:perna_R_galinha_esqueleto|pata_R_galinha_esqueleto
wing+:ombro_L_galinha_esqueleto|braco_L_galinha_esqueleto|asa_L_galinha_esqueleto
wing+:ombro_R_galinha_esqueleto|braco_R_galinha_esqueleto|asa_R_galinha_esqueleto

creatures:keh_lion
spine:b_Hip_01|b_Spine01_010|b_Spine02_011|b_Spine03_012|b_Neck_019|b_Head_020
tail:b_Tail01_021|b_Tail02_022|b_Tail03_023|b_Tail04_024|b_Tail05_025|b_Tail06_026
leg:b_LeftLeg01_02|b_LeftLeg02_03|b_LeftFoot01_04|b_LeftFoot02_05
leg:b_RightLeg01_06|b_RightLeg02_07|b_RightFoot01_08|b_RightFoot02_09
leg:b_LeftUpperArm_013|b_LeftForeArm_014|b_LeftHand_015
leg:b_RightUpperArm_016|b_RightForeArm_017|b_RightHand_018

creatures:nagovandera_bird
spine:Bone_57|Bone.001_2|Bone.002_1|Bone.003_0
tail:Bone.005_59|Bone.006_58
leg:Bone_L.006_33|Bone_L.007_32|Bone_L.009_30|Bone_L.010_29
leg:Bone_R.006_55|Bone_R.007_54|Bone_R.009_52|Bone_R.010_51
wing+:Bone_L_7|Bone_L.001_6|Bone_L.002_5|Bone_L.003_4|Bone_L.004_3
wing+:Bone_R_12|Bone_R.001_11|Bone_R.002_10|Bone_R.003_9|Bone_R.004_8

creatures:vaptor_studio_clownfish
spine:Bone.015_Armature|Bone_Armature|Bone.001_Armature|Bone.003_Armature|Bone.004_Armature
tail:Bone.016_Armature|Bone.017_Armature|Bone.018_Armature|Bone.019_Armature|Bone.020_Armature
fin:Bone.050_Armature|Bone.052_Armature
fin:Bone.049_Armature|Bone.051_Armature
fin:Bone.033_Armature|Bone.035_Armature
fin:Bone.032_Armature|Bone.034_Armature
jaw:Bone.005_Armature

creatures:major_penguin
spine:Penguin_02|Penguin.001_023|Penguin.005_024|Penguin.003_025|Penguin.004_026|AnimalHead_027
tail:Penguin.006_04
leg+:Leg_L_014|Leg_L.001_015|Leg_L.002_016|Toe_L_017|Toe_L.004_018
leg+:Leg_R_05|Leg_R.001_06|Leg_R.002_07|Toe_R_08|Toe_R.004_09
wing:Pectoral_L_042|Pectoral_L.001_043|Pectoral_L.002_044
wing:Pectoral_R_039|Pectoral_R.001_040|Pectoral_R.002_041

creatures:markojantti_koi
spine:Spine3_28|Spine2_37|Spine1_44
tail:Spine4_26|Spine5_25|Spine6_24|Spine7_23|Spine8_22
fin:Fin_M1.L_34|Fin_M2.L_33
fin:Fin_M1.R_30|Fin_M2.R_29
fin:Fin_F1.L_36|Fin_F2.L_35
fin:Fin_F1.R_32|Fin_F2.R_31
antenna:Tentacle01.L_20|Tentacle03.L_18|Tentacle05.L_16|Tentacle07.L_14
antenna:Tentacle01.R_11|Tentacle03.R_9|Tentacle05.R_7|Tentacle07.R_5

creatures:atlas_fish
spine:Bone.002_4|Bone_2
tail:Bone.003_3

creatures:komov_walker
spine:Osnova_Centr1_00|Osnova_Top_01|Objective_Vnesh_02
leg:Bedro_L_06|Golen_L_07|PredStopa_L_08|Stopa_L_B_09
leg:Bedro_R_012|Golen_R_013|PredStopa_R_014|Stopa_R_B_015

creatures:abner_wu_orca
spine:joint8_03|joint2_00
tail:joint3_04|joint14_05|joint4_06
fin:joint6_01
fin:joint9_08

creatures:neilnyinyi1997_bear
spine:spine.005_04|spine.006_05|spine.007_06|spine.008_07|spine.009_08|spine.010_09|spine.011_010
tail:spine.004_02
leg+:shoulder.L_0101|front_thigh.L_0102|front_shin.L_0103|front_foot.L_0104|front_toe.L_0105
leg+:shoulder.R_0123|front_thigh.R_0124|front_shin.R_0125|front_foot.R_0126|f_palm.04.R_0128
leg+:pelvis.L_0146|thigh.L_0148|shin.L_0149|foot.L_0150|toe.L_0151
leg+:pelvis.R_0147|thigh.R_0168|shin.R_0169|foot.R_0170|toe.R_0171
ear:ear.L_00
ear:ear.R_027
jaw:jaw_021

creatures:vaptor_studio_shark
spine:Bone.012_Armature|Bone.011_Armature|Bone.009_Armature|Bone_Armature|Bone.001_Armature|Bone.002_Armature
tail:Bone.013_Armature|Bone.014_Armature|Bone.015_Armature|Bone.016_Armature|Bone.022_Armature|Bone.023_Armature
fin:Bone.033_Armature|Bone.035_Armature|Bone.037_Armature
fin:Bone.034_Armature|Bone.036_Armature|Bone.038_Armature
jaw:Bone.003_Armature

creatures:sosamatisosa_deer_fox
spine:hip_00|spine_1_015|spine_2_016|chest_017|neck_018|head_019
tail:tail_1_052|tail_2_053|tail_3_054|tail_4_055|tail_5_056|tail_6_057
leg:femur_L_REAL_01|knee_L_REAL_02|heel_L_REAL_03|foot_L_REAL_04|finger_1_L_05
leg:femur_R_REAL_058|knee_R_REAL_059|heel_R_REAL_060|foot_R_REAL_061|finger_1_R_062
leg+:clavicle_L_028|shoulder_L_REAL_029|elbow_L_REAL_030|wrust_L_REAL_031|hand_L_REAL_032
leg+:clavicle_R_040|shoulder_R_REAL_041|elbow_R_REAL_042|wrust_R_REAL_043|hand_R_044
ear:ear_1_L_022|ear_2_L_023|ear_3_L_024
ear:ear_1_R_025|ear_2_R_026|ear_3_R_027
jaw:mouth_020

creatures:dreamnoms_gryphon
spine:Bone_CatArmature|Bone.003_CatArmature|Bone.002_CatArmature|Neck_CatArmature|Head_CatArmature
tail:Tail1_CatArmature|Tail1.001_CatArmature|Tail1.004_CatArmature|Tail1.002_CatArmature|Tail1.005_CatArmature|Tail1.003_CatArmature
leg+:Hip.L_CatArmature|Thigh.L_CatArmature|Knee.L_CatArmature|Ankle.L_CatArmature|Foot.L_CatArmature
leg+:Hip.R_CatArmature|Thigh.R_CatArmature|Knee.R_CatArmature|Ankle.R_CatArmature|Foot.R_CatArmature
leg+:Shoulder.L_CatArmature|Shoulder2.L_CatArmature|UpperArm.L_CatArmature|Arm.L_CatArmature|LegFrontIK.L_CatArmature
leg+:Shoulder.R_CatArmature|Shoulder2.R_CatArmature|UpperArm.R_CatArmature|Arm.R_CatArmature|LegFrontIK.R_CatArmature
wing:WingBase.L_CatArmature|WingArm.L_CatArmature|WingTip.L_CatArmature
wing:WingBase.R_CatArmature|WingArm.R_CatArmature|WingTip.R_CatArmature

creatures:ghostlyfail_shark
spine:Bone004_03|Bone003_02|Bone002_01|Bone001_00
tail:Bone005_04|Bone006_05|Bone007_06
fin:Bone016_015
fin:Bone020_019

creatures:kbcarte_deer
spine:Root_M_01|Spine1_M_05|Chest_M_08|Neck_M_011|NeckPart1_M_014|NeckPart2_M_013|Head_M_016
tail:Tail0_M_023|Tail1_M_00|Tail2_M_024
leg:backRump_L_025|backHip_L_027|backKnee_L_026|backAnkle_L_028
leg:backRump_R_02|backHip_R_04|backKnee_R_03|backAnkle_R_06
leg:frontRump_L_019|frontHip_L_020|frontKnee_L_022|frontAnkle_L_021
leg:frontRump_R_07|frontHip_R_010|frontKnee_R_09|frontAnkle_R_012
ear:Ear_L_018
ear:Ear_R_015

creatures:dm_913_dragon
spine:pelvis_246|spine_193|torso_192|neck3_159|neck2_158|neck1_157|Head_156
tail:tail2_243|tail3_242|tail4_241|tail5_240|tail6_239|tail7_238|tail8_237|tail9_236|tail10_235
leg+:thighbase.L_213|thigh3.L_211|shin3.L_210|foot3.L_209|middletoebase.L_208
leg+:thighbase.R_233|thigh3.R_231|shin3.R_230|foot3.R_229|middletoebase.R_228
wing+:shoulder.L_63|innerwing.L_62|outerwing.L_34|Feather Long.L_1
wing+:shoulder.R_127|innerwing.R_126|elbow.R_99|Feather Long.R_65
jaw:Jaw_140

creatures:ucdavisterc_bear
spine:spine_04|spine_001_05|spine_002_06|spine_003_07|spine_004_08|spine_005_09|spine_006_010
tail:tail_002_02
leg:thigh_L_045|shin_L_046|foot_L_047|r_toe_L_048|r_toe_L_001_049
leg:thigh_R_051|shin_R_052|foot_R_053|r_toe_R_054|r_toe_R_001_055
leg+:shoulder_L_025|upper_arm_L_035|forearm_L_036|hand_L_037|f_toe_L_038
leg+:shoulder_R_027|upper_arm_R_040|forearm_R_041|hand_R_042|f_toe_R_043
ear:ear_L_001_011
ear:ear_R_001_016

creatures:robert_the_whale_hyena
spine:Bone.003_Armature.008|Bone.002_Armature.008|Bone_Armature.008|Bone.007_Armature.008|Bone.008_Armature.008
tail:Bone.004_Armature.008|Bone.005_Armature.008|Bone.006_Armature.008
leg+:Bone.052_Armature.008|Bone.053_Armature.008|Bone.054_Armature.008|Bone.055_Armature.008|Bone.056_Armature.008
leg+:Bone.025_Armature.008|Bone.026_Armature.008|Bone.027_Armature.008|Bone.028_Armature.008|Bone.029_Armature.008
leg+:Bone.046_Armature.008|Bone.047_Armature.008|Bone.048_Armature.008|Bone.049_Armature.008|Bone.050_Armature.008
leg+:Bone.019_Armature.008|Bone.020_Armature.008|Bone.021_Armature.008|Bone.022_Armature.008|Bone.024_Armature.008
ear:Bone.036_Armature.008|Bone.037_Armature.008
ear:Bone.009_Armature.008|Bone.010_Armature.008
jaw:Bone.034_Armature.008

creatures:dylan_martinez_sanchez_fennec
spine:back1_Armature|back2_Armature|back3_Armature|neck1_Armature|neck2_Armature|head_Armature
tail:tailBase_Armature|tail1_Armature|tail2_Armature|tail3_Armature|tail4_Armature|tail5_Armature|tail6_Armature
leg+:baseLeg.L_Armature|upperLeg.L_Armature|bottomLeg.L_Armature|upperToe.L_Armature|downLeg.L_Armature|toeFingers.L_Armature
leg+:baseLeg.R_Armature|upperLeg.R_Armature|bottomLeg.R_Armature|upperToe.R_Armature|downLeg.R_Armature|toeFingers.R_Armature
leg:armBase.L_Armature|armFore.L_Armature|foreArm.L_Armature|hand.L_Armature|handFingers.L_Armature
leg:armBase.R_Armature|armFore.R_Armature|foreArm.R_Armature|hand.R_Armature|handFingers.R_Armature
ear:earBase.L_Armature|ear2.L_Armature|ear4.L_Armature
ear:earBase.R_Armature|ear2.R_Armature|ear4.R_Armature
jaw:mouthBase_Armature

creatures:openclonk_bat
spine:Bone.004|Bone|Bone.008
tail:Bone.005
wing:Bone_L.005|Bone_L.006|Bone_L.007|Bone_L.008
wing:Bone_R.005|Bone_R.006|Bone_R.007|Bone_R.008
leg:Bone_L.001|Bone_L.002|Bone_L.003
leg:Bone_R.001|Bone_R.002|Bone_R.003
ear:Bone_L.011
ear:Bone_R.011

creatures:openclonk_chippie
spine:back|Head|front
tail:tail_1|tail_2|tail_3|tail_4

creatures:openclonk_fish
spine:Bone.001|Bone.002
tail:tail
fin:fin.L
fin:fin.R

creatures:openclonk_mooq
spine:spline_lower|spline_upper|neck
tail:tail_1|tail_2|tail_3
leg:upperleg_r|lowerleg_r|foot_r
leg:upperleg_l|lowerleg_l|foot_l
leg:upperarm_r|lowerarm_r|hand_r
leg:upperarm_l|lowerarm_l|hand_l
jaw:lowerjaw

creatures:openclonk_piranha
spine:MiddleSpine|Head
tail:LowerSpine|TailFin
jaw:Jaw
fin:Fin.L
fin:Fin.R

creatures:openclonk_puka
spine:hip_l|spline_lower|neck|head
tail:tail_1|tail_2|tail_3|tail_4|tail_5|tail6|tail7
leg:upperleg_l|lowerleg_l|foor_l
leg:upperleg_r|lowerleg_r|foot_r
leg:upperarm_l|lowerarm_l
leg:upperarm_r|lowerarm_r
ear:ear_l
ear:ear_r
jaw:lowerjaw

creatures:openclonk_shark
spine:Body Dorsal|Body Front|Head
tail:Body Pre Tail 1|Body Pre Tail 2|Tail
jaw:Jaw

creatures:openclonk_squid
spine:head|master|shell
tentacle:arm_1.006|arm_2.006|arm_3.006|arm_4.006|arm_6.006
tentacle:arm_1.001|arm_2.001|arm_3.001|arm_4.001|arm_6.001
tentacle:arm_1.007|arm_2.007|arm_3.007|arm_4.007|arm_6.007
tentacle:arm_1|arm_2|arm_3|arm_4|arm_6
tentacle:arm_1.004|arm_2.004|arm_3.004|arm_4.004|arm_6.004
tentacle:arm_1.003|arm_2.003|arm_3.003|arm_4.003|arm_6.003
tentacle:arm_1.005|arm_2.005|arm_3.005|arm_4.005|arm_6.005
tentacle:arm_1.002|arm_2.002|arm_3.002|arm_4.002|arm_6.002
fin:fin_L
fin:fin_R

creatures:openclonk_wipf
spine:hip_r|spine lower|neck|head
tail:tail
leg:upperleg_r|lowerleg_r|foot_r|toes_r
leg:upperleg_l|lowerleg_l|foot_l|toes_l
leg:upperarm_r|lowerarm_r|hand_r
leg:upperarm_l|lowerarm_l|hand_l
ear:ear1_r|ear2_r
ear:ear1_l|ear2_l
jaw:mouth

creatures:yofrankie_bird
spine:hip|body|ribcage|head
tail:tail_root|tail_tip
leg:leg_root.L|leg_tip.L|foot.L
leg:leg_root.R|leg_tip.R|foot.R
wing:wing_root.L|wing_tip.L
wing:wing_root.R|wing_tip.R
jaw:beak_bottom

creatures:yofrankie_ram
spine:butt|ribcage|head
tail:tail
leg:femur_rear.L|shin_rear.L|CTRL_foot_rear.L
leg:femur_rear.R|shin_rear.R|CTRL_foot_rear.R
leg:femur_front.L|shin_front.L|CTRL_foot_front.L
leg:femur_front.R|shin_front.R|CTRL_foot_front.R

creatures:yofrankie_rat
spine:Body|Ribcage|Head
tail:tail_1|tail_2|tail_3|tail_4|tail_5|tail_6|tail_7
leg:Femur.L|Shin.L|Heel.L|Foot.L|Toe.L
leg:Femur.R|Shin.R|Heel.R|Foot.R|Toe.R
leg:Humerus.L|Forearm.L|Hand.L|Fingers.L
leg:Humerus.R|Forearm.R|Hand.R|Fingers.R
ear:Ear.L
ear:Ear.R

creatures:yofrankie_sheep
spine:butt|body_02|head
tail:tail
leg:leg_front.L|leg_front2.L
leg:leg_front.R|leg_front2.R
leg:leg_back.L|leg_back2.L
leg:leg_back.R|leg_back2.R
ear:ear_root.L|ear_tip.L
ear:ear_root.R|ear_tip.R

creatures:quaternius_2016_chick
spine:Bone.001|Bone.002|Bone.009
tail:Bone
leg:Bone.006|Bone.007|Bone.008
leg:Bone.003|Bone.004|Bone.005

creatures:quaternius_2016_red_fox
spine:Bone|Bone.001|Bone.002
tail:Bone.003|Bone.010
leg:Bone.004|Bone.005|Bone.006
leg:Bone.007|Bone.008|Bone.009
leg:Bone.011|Bone.012|Bone.013
leg:Bone.014|Bone.015|Bone.016

creatures:quaternius_2016_whale
spine:Bone|Bone.002|Bone.009
tail:Bone.003|Bone.004
fin:Bone.005|Bone.006
fin:Bone.007|Bone.008

creatures:quaternius_2017_cat|quaternius_2017_dog|quaternius_2017_wolf
spine:Bone|Bone.001|Bone.002|Bone.003
tail:Bone.004|Bone.005|Bone.006|Bone.007
leg:Bone.017|Bone.018|Bone.019
leg:Bone.014|Bone.015|Bone.016
leg:Bone.008|Bone.009|Bone.010
leg:Bone.011|Bone.012|Bone.013

creatures:quaternius_2017_eagle
spine:Bone.001|Bone|Bone.004|Bone.005
tail:Bone.002|Bone.003
wing:Bone.007|Bone.008|Bone.009|Bone.010|Bone.011
wing:Bone.012|Bone.013|Bone.014|Bone.015|Bone.015_end
leg:Bone.016|Bone.017|Bone.018
leg:Bone.020|Bone.021|Bone.022

creatures:quaternius_2017_piranha
spine:Bone|Bone.001|Bone.002|Bone.003
tail:Bone.005|Bone.006
fin:Bone.007
fin:Bone.008
jaw:Bone.004

creatures:quaternius_animal_alpaca|quaternius_animal_deer
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail2|Tail3
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R
ear:Ear1.L|Ear3.L
ear:Ear1.R|Ear3.R

creatures:quaternius_animal_bull
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail2|Tail3|Tail4|Tail6|Tail7
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R

creatures:quaternius_animal_donkey|quaternius_animal_horse
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail2|Tail3|Tail4|Tail5|Tail6|Tail7
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R
ear:Ear1.L|Ear3.L
ear:Ear1.R|Ear3.R

creatures:quaternius_animal_fox|quaternius_animal_wolf
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail1|Tail2|Tail3|Tail4|Tail5|Tail6|Tail7|Tail8
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R
ear:Ear1.L|Ear3.L
ear:Ear1.R|Ear3.R

creatures:quaternius_animal_husky
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail1|Tail2|Tail3|Tail4|Tail5|Tail6
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R
ear:Ear1.L|Ear3.L
ear:Ear1.R|Ear3.R

creatures:quaternius_animal_shibainu
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail1|Tail2|Tail3
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R
ear:Ear1.L|Ear3.L
ear:Ear1.R|Ear3.R

creatures:quaternius_animal_stag
spine:Back|Torso|Torso2|Torso3|Neck1|Neck2|Neck3|Head
tail:Tail2|Tail3
leg+:BackShoulder.L|BackLeg.L|BackUpperLeg.L|BackLowerLeg.L|IKBackLeg.L|FFB.L
leg+:BackShoulder.R|BackLeg.R|BackUpperLeg.R|BackLowerLeg.R|IKBackLeg.R|FFB.R
leg+:FrontShoulder.L|FrontUpperLeg.L|FrontLowerLeg.L|IKFrontLeg.L|FF.L
leg+:FrontShoulder.R|FrontUpperLeg.R|FrontLowerLeg.R|IKFrontLeg.R|FF.R

creatures:quaternius_cutefish_anglerfish|quaternius_cutefish_betta|quaternius_cutefish_flatfish|quaternius_cutefish_goblinshark|quaternius_cutefish_koi|quaternius_cutefish_lionfish|quaternius_cutefish_sunfish|quaternius_cutefish_swordfish
spine:Main3|Main2|Main1
tail:Main4|Main5|Main6

creatures:quaternius_cyberpunk_enemy_2legs
spine:Body|Head
leg:Leg1.L|Leg2.L|Leg3.L|Foot.L
leg:Leg1.R|Leg2.R|Leg3.R|Foot.R

creatures:quaternius_farm_cow|quaternius_farm_horse
spine:Hips|Torso|Shoulders|Neck|Head
tail:Tail1|Tail2|Tail3|Tail4
leg+:BackLeg.L|BackUpLeg.L|BackLowLeg.L|BackFoot.L
leg+:BackLeg.R|BackUpLeg.R|BackLowLeg.R|BackFoot.R
leg+:FrontLeg.L|FrontUpLeg.L|FrontLowLeg.L|FrontFoot.L
leg+:FrontLeg.R|FrontUpLeg.R|FrontLowLeg.R|FrontFoot.R

creatures:quaternius_farm_llama|quaternius_farm_pig|quaternius_farm_pug|quaternius_farm_sheep
spine:Hips|Torso|Shoulders|Neck|Head
leg+:BackLeg.L|BackUpLeg.L|BackLowLeg.L|BackFoot.L
leg+:BackLeg.R|BackUpLeg.R|BackLowLeg.R|BackFoot.R
leg+:FrontLeg.L|FrontUpLeg.L|FrontLowLeg.L|FrontFoot.L
leg+:FrontLeg.R|FrontUpLeg.R|FrontLowLeg.R|FrontFoot.R

creatures:quaternius_mech_leela
spine:Torso|Chest|Neck|Head
leg:UpperLeg.L|MidLeg.L|LowerLeg.L|Foot.L
leg:UpperLeg.R|MidLeg.R|LowerLeg.R|Foot.R

creatures:quaternius_monster_bat
spine:BodyRoot|Body|Neck|Head
wing+:Shoulder.L|Wing1.L|Wing2.L|Wing3.L|Wing4.L
wing+:Shoulder.R|Wing1.R|Wing2.R|Wing3.R|Wing4.R
leg:UpperLeg.L|LowerLeg.L|Feet.L
leg:UpperLeg.R|LowerLeg.R|Feet.R

creatures:quaternius_monster_dragon
spine:BodyRoot|Body|Neck|Head
tail:Tail1|Tail2|Tail3|Tail4
wing+:Shoulder.L|Wing1.L|Wing2.L|Wing3.L|Wing4.L
wing+:Shoulder.R|Wing1.R|Wing2.R|Wing3.R|Wing4.R
leg:UpperLeg.L|LowerLeg.L|Feet.L
leg:UpperLeg.R|LowerLeg.R|Feet.R

creatures:quaternius_monster_slime
spine:Root|Body|Neck|Head
arm:Shoulder.L|LowerArm.L|Hand.L
arm:Shoulder.R|LowerArm.R|Hand.R

creatures:quaternius_platformer_bee
spine:Body|Head|Head2
wing:Wing1.L|Wing2.L
wing:Wing1.R|Wing2.R

creatures:quaternius_sea_dolphin|quaternius_sea_manta_ray|quaternius_sea_whale
spine:Spine3|Spine2|Spine1|Head
tail:Spine4|Tail
fin:TopFlipper.L|BottomFlipper.L
fin:TopFlipper.R|BottomFlipper.R

creatures:quaternius_sea_fish1
spine:Spine2|Spine1|Face
tail:Spine3|Tail

creatures:quaternius_sea_fish2
spine:Spine2|Spine1|Face
tail:Spine3|Tail

creatures:quaternius_sea_shark
spine:Spine2|Spine1|Face
tail:Spine3|Tail
fin:Bone
fin:Bone.001

creatures:quaternius_space_enemy_flying
spine:Torso|Neck|Head

creatures:quaternius_space_mech_finnthefrog
spine:Torso|Chest|Neck|Head
leg:UpperLeg.L|LowerLeg.L|Foot.L
leg:UpperLeg.R|LowerLeg.R|Foot.R

creatures:quaternius_ultimate_dragon_evolved
spine:Torso|Neck|Head
tail:Body2|Body3|Body4
arm+:Shoulder.L|UpperArm.L|LowerArm.L|Middle1.L
arm+:Shoulder.R|UpperArm.R|LowerArm.R|Middle1.R
wing:Wing1.L|Wing2.L|Wing3.L|Wing4.L
wing:Wing1.R|Wing2.R|Wing3.R|Wing4.R
)chains"
